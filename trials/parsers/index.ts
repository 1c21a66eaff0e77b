import { chatParsers } from "./chat.js";
import { fileParsers } from "./files.js";
import { gameParsers } from "./games.js";
import type { Parsers } from "./parser.js";
import { protocolParsers } from "./protocols.js";

export const PARSERS: Parsers = {
  ...gameParsers,
  ...protocolParsers,
  ...chatParsers,
  ...fileParsers,
};
