// An online match as your game server would run it, with a timeout and a reconnect.
//
//   npm install openapi-fetch openapi-typescript typescript@5
//   npx openapi-typescript http://127.0.0.1:8000/openapi.yaml --output referee.d.ts
//   npx tsc --strict --module nodenext --target es2022 online-match.ts
//   node online-match.js    (with "type": "module" in package.json)

import createClient from "openapi-fetch";
import type { components, paths } from "./referee.js";

type Schemas = components["schemas"];

// Naming the media type leaves out the answers that come as CSV.
const referee = createClient<paths, `application/${string}`>({ baseUrl: "http://127.0.0.1:8000" });

/** Returns an answer's data, or throws its problem. */
function dataOf<T>(answer: { data?: T; error?: Schemas["Problem"] }): T {
  if (answer.data === undefined) throw new Error(answer.error?.detail);
  return answer.data;
}

// `game.match` holds every hand, so it stays here. A player gets `public` and their own `private`.
let game = dataOf(
  await referee.POST("/v1/matches", {
    body: { players: ["Ann", "Bob"], rules: { round_count: 1 }, seed: 6 },
  }),
);

/** Plays a move that answers `prompt`. Send moves one at a time, each with the latest match. */
async function play(move: Schemas["Move"], prompt: number): Promise<void> {
  const answer = await referee.POST("/v1/matches/move", {
    body: { match: game.match, move, prompt },
  });
  if (answer.error?.errors[0].code === "stale_move") {
    console.log(`${move.player}'s move came too late.`);
  } else {
    game = dataOf(answer);
  }
}

/** Stands in for a person who taps a card or a row. */
function choice(player: string): Schemas["Move"] {
  return game.private[player].options[0].move;
}

// Bob's connection drops in the first turn. When his time is up, a bot makes that one move for him.
const bobsPrompt = game.public.prompt;
const bobsCard = choice("Bob");
await play(choice("Ann"), bobsPrompt);
await play({ player: "Bob", bot: "careful" }, bobsPrompt);

// His own card arrives after that, and is not played in the next turn.
await play(bobsCard, bobsPrompt);

// He reconnects, and is shown all that has happened since the last prompt that he saw.
const missed = dataOf(
  await referee.POST("/v1/matches/move", { body: { match: game.match, since: bobsPrompt } }),
);
for (const step of missed.public.steps) console.log(`Turn ${step.turn}: ${step.text}`);

while (!game.public.game_over) {
  await play(choice(game.public.waiting_for[0]), game.public.prompt);
}
console.log(`Won by ${game.public.winners.join(" and ")}.`);

if (game.record && game.record.game !== "junior") {
  const report = dataOf(await referee.POST("/v1/games/audit", { body: game.record }));
  console.log(`The record is ${report.verdict}.`);
}
