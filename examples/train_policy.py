"""Trains a Throwdown policy by self-play, and tries it in the lab. It needs PyTorch and the extra `rl`.

From this folder:

    python train_policy.py
    tumbledown playtest throwdown --players train_policy:Learner,expert
    tumbledown join 'INVITATION LINK' --bot train_policy:Learner
"""

from typing import Any

import torch

import tumbledown
from tumbledown.envs import PolicyBot, vector_env

FILE = "policy.pt"
MATCHES, UPDATES = 1024, 4000
DISCOUNT, EXPLORATION = 0.98, 0.01

torch.manual_seed(0)
# It gives a logit for each of the 81 action numbers, and then the position's value.
network = torch.nn.Sequential(
    torch.nn.Linear(147, 128),
    torch.nn.ReLU(),
    torch.nn.Linear(128, 128),
    torch.nn.ReLU(),
    torch.nn.Linear(128, 81 + 1),
)


def think(observations: Any, masks: Any) -> tuple[Any, Any]:
    """Each action's log probability, and the position's value."""
    output = network(torch.from_numpy(observations))
    return output[:, :-1].masked_fill(~torch.from_numpy(masks), -30).log_softmax(1), output[:, -1]


def policy(observations: Any, masks: Any) -> Any:
    with torch.no_grad():
        return think(observations, masks)[0].exp().numpy()


class Learner(PolicyBot):
    def __init__(self) -> None:
        network.load_state_dict(torch.load(FILE))
        super().__init__("throwdown", policy, batched=True)


def train() -> None:
    """One-step actor-critic. The opponent is the same network, so it improves too."""
    duels = vector_env("throwdown", MATCHES, opponent=PolicyBot("throwdown", policy, batched=True))
    optimiser = torch.optim.Adam(network.parameters(), 2e-3)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.1, UPDATES)
    observations, _ = duels.reset(seed=0)
    playing = torch.ones(MATCHES)
    for update in range(1, UPDATES + 1):
        masks = duels.action_masks()
        logs, values = think(observations, masks)
        actions = (logs.detach().exp() * torch.from_numpy(masks)).multinomial(1)
        observations, rewards, terminated, truncated, _ = duels.step(actions[:, 0].numpy())
        goes_on = torch.from_numpy(~(terminated | truncated))
        with torch.no_grad():
            later = network(torch.from_numpy(observations))[:, -1]
        surprise = torch.from_numpy(rewards).float() + DISCOUNT * later * goes_on - values
        entropy = -(logs.exp() * logs).sum(1)
        loss = surprise**2 - surprise.detach() * logs.gather(1, actions)[:, 0] - EXPLORATION * entropy
        optimiser.zero_grad()
        (loss * playing).mean().backward()  # the step after a match's end only starts the next
        optimiser.step()
        schedule.step()
        playing = goes_on
        if update % 500 == 0:
            print(f"{update * MATCHES:,} steps", flush=True)
    torch.save(network.state_dict(), FILE)


if __name__ == "__main__":
    train()
    results = tumbledown.playtest("throwdown", [Learner(), "casual"], games=1000, seed=0, extras=False)
    print(f"It beats casual in {results['wins'][0] / results['games']:.1%} of {results['games']:,} matches.")
