/** The questions that the lab answers. */
export const STUDIES = {
  playtest: {
    label: "Playtest",
    about: "Is it fair? Does it end? Do choices matter?",
    go: "Run the playtest",
    path: "/api/lab/playtests",
  },
  worth: {
    label: "Worth",
    about: "What is an option worth? One side plays without it, and we count the wins that it loses.",
    go: "Find their worth",
    path: "/api/lab/worth",
  },
  minutes: {
    label: "Minutes",
    about: "How long would it take people? This is a model: the animations, and a time for each decision.",
    go: "Time the game",
    path: "/api/lab/minutes",
  },
  tune: {
    label: "Tune",
    about: "Which house rules meet your goals? Give some ranges, and the lab searches them.",
    go: "Search the rules",
    path: "/api/lab/tune",
  },
  league: {
    label: "League",
    about: "Does one way of playing beat all the others? Every bot or style plays every other.",
    go: "Play the league",
    path: "/api/lab/league",
  },
};

export type Study = keyof typeof STUDIES;
