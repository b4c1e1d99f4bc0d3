// The peer at its fastest: matches in memory, no undo history, no credentials, and the least game that rolls a skill.
const { Server } = require("boardgame.io/server");

const game = {
  name: "agents",
  disableUndo: true,
  setup: () => ({ last: null }),
  turn: { activePlayers: { all: null } },
  moves: {
    task({ G, random, playerID }, skill) {
      const roll = random.Die(100);
      G.last = { playerID, skill, roll, success: roll <= 55 };
    },
  },
};

Server({ games: [game], origins: false })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(JSON.stringify({ link: `http://127.0.0.1:${appServer.address().port}/` })));
