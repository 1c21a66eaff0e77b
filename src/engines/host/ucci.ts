import type { Connection, Driver } from "./driver.js";
import {
  awaitBestMove,
  type Declared,
  declaredName,
  greet,
  LEGAL_MOVES_OPTION,
  legalMovesIn,
  positionCommand,
  whenReady,
} from "./uci-family.js";

/**
 * To a full UCCI engine `time` is the whole clock, of which it would spend a sliver. Some spend it
 * all given `movestogo 1`, the rest given `movetime`, and each ignores the other's word.
 */
function wholeTime(ms: number): string {
  return `go time ${ms} movestogo 1 movetime ${ms}`;
}

function drive(connection: Connection, declared: Declared, full: boolean): Driver {
  const { engine, options } = connection;
  if (declared.has("usemillisec")) engine.send("setoption usemillisec true");
  for (const [name, value] of Object.entries(options)) {
    engine.send(`setoption ${declaredName(declared, name)} ${value}`);
  }

  return {
    farewell: "quit",
    newGame(gameOptions) {
      const given = Object.entries(gameOptions).filter(([, value]) => value !== undefined);
      const commands = given.map(([name, value]) => `setoption ${name} ${wordsOnOneLine(value)}`);
      if (declared.has("newgame")) commands.push("setoption newgame");
      return whenReady(engine, ...commands);
    },
    move(request) {
      const go = [full ? wholeTime(request.movetime) : `go time ${request.movetime}`];
      if (declared.has(LEGAL_MOVES_OPTION)) {
        go.push("searchmoves", ...legalMovesIn(connection, request));
      }
      engine.send(positionCommand(request), go.join(" "));
      return awaitBestMove(engine, request);
    },
  };
}

function wordsOnOneLine(value: unknown): string {
  return String(value).replace(/\s+/g, " ");
}

/** The ten messages of simplified UCCI, in which `go time` is the limit for this move. */
export async function connectSimple(connection: Connection): Promise<Driver> {
  return drive(connection, await greet(connection.engine, "ucci"), false);
}

/** Full UCCI, if the engine shows that it speaks it by declaring options of its own. */
export async function connectUcci(connection: Connection): Promise<Driver> {
  const declared = await greet(connection.engine, "ucci");
  const full = declared.keys().some((name) => name !== LEGAL_MOVES_OPTION);
  return drive(connection, declared, full);
}
