import { catalogue } from "../../core/text.js";

export const say = catalogue("chess", {
  name: "Chess",
  rules:
    "Checkmate the other king: attack it so that it has no way out. White moves first.\n\n" +
    "**King**: one square any way. **Rook**: along ranks and files. " +
    "**Bishop**: along diagonals. **Queen**: as either. **Knight**: an L, over anything. " +
    "**Pawn**: one square forward, or two from its start; it captures diagonally, and on the " +
    "last rank becomes a queen, rook, bishop or knight.\n\n" +
    "**Castling**: an unmoved king goes two squares toward an unmoved rook, which hops over it. " +
    "The squares between must be empty, and the king may not start in, cross or land in check. " +
    "**En passant**: a pawn that has just moved two squares may be taken as if it had moved one.\n\n" +
    "It is a **draw** at stalemate, when a position stands for the third time, after fifty " +
    "moves each without a capture or pawn move, when neither side can mate, or when time runs " +
    "out against a side that cannot.\n\n" +
    "Tap a piece and then its square, or type `/move` with `Nf3`, `g1f3`, `O-O` or `e8=Q`.",
  white: "White",
  black: "Black",
  pawn: "pawn",
  knight: "knight",
  bishop: "bishop",
  rook: "rook",
  queen: "queen",
  king: "king",
  pawnTitle: "Pawn",
  knightTitle: "Knight",
  bishopTitle: "Bishop",
  rookTitle: "Rook",
  queenTitle: "Queen",
  kingTitle: "King",

  moveHelp: "Write one like `e4`, `Nf3`, `g1f3`, `O-O` or `e8=Q`.",
  nothingToTake: "a pawn moves diagonally only to capture, and {{square}} is empty",
  enPassantExposes: "taking en passant would leave the king in check",
  whichCastling: "{{move}} is ambiguous: it could be `O-O` or `O-O-O`.",
  rightLost: "{{side}} can no longer castle on that side",
  castlingInCheck: "the king cannot castle out of check",
  castlingThroughCheck: "the king would pass through check on {{square}}",

  tooManyPawns: "{{side}} has more than 8 pawns",
  tooManyPromoted: "{{side}} has more extra pieces than its missing pawns could have become",
  badCastling: "its castling rights must be `-` or letters of `KQkq`, not {{text}}",
  castlingWithoutPieces:
    "castling right {{right}} needs {{side}}'s king on {{king}} and a rook on {{rook}}",
  badEnPassant: "{{text}} is not a square that {{side}}'s pawn has just passed",
  impossibleCheck: "no move could have given check with all of the pieces on {{squares}}",
});
