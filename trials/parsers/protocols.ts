import { catalogEntry } from "../../src/catalog.js";
import { Refusal } from "../../src/core/refusal.js";
import { Forfeit } from "../../src/engines/contestant.js";
import { OutsideEngine } from "../../src/engines/outside-engine.js";
import type { EngineProcess } from "../../src/engines/process/engine-process.js";
import type { Protocol } from "../../src/engines/protocols.js";
import { GomocupServer } from "../../src/engines/serve/gomocup.js";
import { GtpServer } from "../../src/engines/serve/gtp.js";
import type { Server, Session } from "../../src/engines/serve/server.js";
import { type Search, Thinker } from "../../src/engines/serve/thinker.js";
import { UciFamilyServer } from "../../src/engines/serve/uci-family.js";
import { readSetup } from "../../src/games/setup.js";
import { think } from "../../src/jobs/think.js";
import { mutated } from "./mutate.js";
import type { Parser, Parsers } from "./parser.js";

interface Script {
  readonly game: string;
  /** What a host says to an engine, in stretches that make sense by themselves. */
  readonly host: readonly string[];
  /** What an engine says, from its greeting to its first move. */
  readonly engine: string;
}

const SCRIPTS: Readonly<Record<Protocol, Script>> = {
  uci: {
    game: "chess",
    host: [
      "uci\nsetoption name Hash value 16\nucinewgame\nisready",
      "position startpos moves e2e4 e7e5\ngo wtime 1000 btime 1000 winc 10 binc 10 movestogo 5",
      "position fen 4k3/P7/8/8/8/8/8/4K2R w K - 0 1 moves a7a8q\ngo infinite\nstop",
      "go depth 3 nodes 100 movetime 10\ngo perft 1",
    ],
    engine:
      "id name x\noption name Hash type spin\nuciok\nreadyok\ninfo depth 2 score mate 3 pv e2e4\nbestmove e2e4 ponder e7e5",
  },
  ucci: {
    game: "xiangqi",
    host: [
      "ucci\nsetoption usemillisec true\nisready",
      "position startpos moves h2e2 h9g7\ngo time 1000 increment 10 movestogo 5",
      "position fen 3k5/9/9/9/9/9/9/9/9/4K3R w - - 0 1 moves i0i1\nbanmoves d9d8\ngo depth 2",
    ],
    engine:
      "option usemillisec type check default true\nucciok\nreadyok\ninfo score 20\nbestmove h2e2 draw",
  },
  simple: {
    game: "tictactoe",
    host: [
      "ucci\nsetoption size 4\nisready\nposition startpos moves b2 a1\ngo time 100",
      "position fen X-OX--O-- moves b2\ngo time 100 searchmoves c1\nquit",
    ],
    engine: "option legalmoves type check\nucciok\nreadyok\ninfo score cp 3\nbestmove b2",
  },
  gomocup: {
    game: "gomoku",
    host: [
      "START 15\nINFO timeout_turn 100\nINFO rule 4\nBEGIN\nTURN 3,3\nTAKEBACK 3,3",
      "START 9\nINFO time_left 1000\nBOARD\n4,4,1\n5,5,2\nDONE\nRESTART\nABOUT",
      "RECTSTART 15,15\nINFO timeout_match 0\nSWAP2BOARD\n7,7\n8,7\n9,9\nDONE\nEND",
    ],
    engine: "OK\nMESSAGE thinking\n7,7",
  },
  gtp: {
    game: "go",
    host: [
      "1 boardsize 9\n2 clear_board\nkomi 6.5\nplay black D4\ngenmove white\nundo\nshowboard",
      "boardsize 13\nfixed_handicap 3\ntime_settings 10 5 1\ntime_left w 5 1\nreg_genmove w",
      "set_free_handicap C3 G7\nplay w pass # a remark\nknown_command name\nlist_commands",
      "place_free_handicap 2\nkgs-time_settings byoyomi 10 5 3\nplay w E5\nprotocol_version",
    ],
    engine: "= 2\n=\n=\n=\n=\n= D4",
  },
};

const COMPLAINT = /^(info string|\?|ERROR|UNKNOWN)/;
/** A deep perft is sound input that asks for hours of work. */
const DEEP_PERFT = /perft(?! [0-2]$).*/gm;

const linesOf = (text: string): string[] =>
  text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter(Boolean);

function serverOf(protocol: Protocol, session: Session): Server {
  if (protocol === "gomocup") return new GomocupServer(session);
  return protocol === "gtp" ? new GtpServer(session) : new UciFamilyServer(session, protocol);
}

/** Goldstone as the engine, with the random bot thinking on this thread. */
const asEngine =
  (protocol: Protocol): Parser =>
  async (random) => {
    const { game: source, host } = SCRIPTS[protocol];
    const game = await catalogEntry(source).game();
    const choose = ({ setup, moves }: Search) =>
      think({ game: source, setup, moves, bot: "random", seed: 1, movetime: 1 });
    const served = { source, game, bot: "random", setup: readSetup(game, {}, 1) };
    // All of the real thinker but its thread, which would make each input slow.
    const thinker = Object.assign(new Thinker(served), { think: choose });
    await thinker.close();
    return () => {
      const input = mutated(host, random).replace(DEEP_PERFT, "perft 1");
      async function read(): Promise<void> {
        const printed: string[] = [];
        const print = (line: string): void => void printed.push(line);
        const session = { thinker, name: "x", version: "1", print };
        const server = serverOf(protocol, session);
        const lines = linesOf(input)
          .slice(0, 200)
          .filter((line) => !server.intercept?.(line));
        server.endOfInput?.();
        for (const line of lines) await server.handle(line);
        const complaint = printed.find((line) => COMPLAINT.test(line));
        if (complaint) throw new Refusal(complaint);
      }
      return { input, read };
    };
  };

/** Stands in for a program that prints these lines and exits. */
function replaying(lines: string[]): EngineProcess {
  async function expect(
    awaited: string,
    _ms: number,
    read: (line: string) => unknown,
  ): Promise<unknown> {
    for (let line = lines.shift(); line !== undefined; line = lines.shift()) {
      const reply = read(line);
      if (reply !== undefined) return reply;
    }
    throw new Forfeit("crash", `It exited before ${awaited}.`);
  }
  return { expect, send() {}, async close() {} } as unknown as EngineProcess;
}

const asHost =
  (protocol: Protocol): Parser =>
  async (random) => {
    const { game: source, engine } = SCRIPTS[protocol];
    const game = await catalogEntry(source).game();
    const turn = { game: source, setup: readSetup(game, {}, 1), moves: [], seed: 1, movetime: 1 };
    return () => {
      const input = mutated([engine], random);
      const program = async (): Promise<EngineProcess> => replaying(linesOf(input));
      const read = () => new OutsideEngine({ game, protocol, program }).move({ ...turn, seat: 0 });
      return { input, read };
    };
  };

export const protocolParsers: Parsers = Object.fromEntries(
  (Object.keys(SCRIPTS) as Protocol[]).flatMap((protocol) => [
    [`protocol: ${protocol} from a host`, asEngine(protocol)],
    [`protocol: ${protocol} from an engine`, asHost(protocol)],
  ]),
);
