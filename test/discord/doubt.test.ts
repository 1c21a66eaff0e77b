import { expect, it } from "vitest";
import { ApiError } from "../support/discord/api.js";
import { until } from "../support/discord/host.js";
import { openDiscord } from "../support/discord/table.js";

it.for([
  [404, 10062],
  [502, 0],
])(
  "keeps one board if its reply went through, but was answered 502 and then %i",
  async ([status, code], test) => {
    const { server, ann } = await openDiscord(test);
    let tries = 0;
    server.intercept = (call) => {
      if (!call.path.endsWith("callback")) return;
      if (tries++ > 0) throw new ApiError(status, code);
      server.answer(call);
      throw new ApiError(502, 0);
    };
    await server.command(ann, "tictactoe", { first: "them" });
    await until(() => server.shown().some(({ content }) => content.includes("played")));
    expect(server.shown()).toHaveLength(1);
  },
);
