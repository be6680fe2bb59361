// The peer for server_cpu.py: a dice game on boardgame.io, kept in memory, with its own clients.
// Usage: node boardgame_io.cjs server | node boardgame_io.cjs players PORT TABLES MOVES
const game = {
  name: "dice",
  setup: () => ({ hands: [[], []] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll: {
      client: false,
      move: ({ G, playerID, random }) => {
        G.hands[playerID] = random.D6(5);
      },
    },
  },
};

async function serve() {
  const { Server, Origins } = require("boardgame.io/server");
  const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
  const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
  console.log(`port ${appServer.address().port}`);
}

const until = (client, wanted) =>
  new Promise((resolve) => {
    const ready = () => client.getState() && wanted(client.getState());
    if (ready()) return resolve();
    const stop = client.subscribe(() => {
      if (ready()) resolve(queueMicrotask(() => stop()));
    });
  });

async function play(port, tables, moves) {
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const pairs = [];
  for (let table = 0; table < tables; table++) {
    const pair = [];
    for (const playerID of ["0", "1"]) {
      const socketOpts = { transports: ["websocket"], forceNew: true };
      const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts });
      const client = Client({ game, multiplayer, playerID, matchID: `${process.pid}-${table}`, debug: false });
      client.start();
      await until(client, () => true);
      pair.push(client);
    }
    pairs.push(pair);
  }
  console.log("ready");
  await new Promise((resolve) => process.stdin.once("data", resolve));
  await Promise.all(
    pairs.map(async (pair) => {
      for (let move = 0; move < moves; move++) {
        pair[move % 2].moves.roll();
        for (const client of pair) await until(client, (state) => state._stateID > move);
      }
    }),
  );
  console.log("done");
  process.stdin.once("data", () => process.exit(0));
}

if (process.argv[2] === "server") serve();
else play(...process.argv.slice(3).map(Number));
