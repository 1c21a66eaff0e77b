import type { Random } from "../../core/random.js";
import type { Workspace } from "./workspace.js";

/** One layer's arrays within a network. Inputs and outputs hold a row for each example. */
interface LayerArrays {
  readonly parameters: Float32Array;
  readonly gradients: Float32Array;
  readonly input: Float32Array;
  readonly output: Float32Array;
  /** Absent in the first layer, where nothing needs it. */
  readonly inputGradient?: Float32Array;
  readonly outputGradient: Float32Array;
  readonly scratch: Float32Array;
}

/** A layer at work on its arrays, over their first `rows` examples. */
export interface Passes {
  initialise(random: Random): void;
  /** Sets `output`. */
  forward(rows: number): void;
  /** Adds to `gradients` and sets `inputGradient`. It may spoil `outputGradient`. */
  backward(rows: number): void;
}

/** A layer's shape. It holds no numbers, so one list of layers can describe many networks. */
export interface Layer {
  readonly inputs: number;
  readonly outputs: number;
  readonly parameters: number;
  /** Floats of working room that it needs for itself. */
  readonly scratch: number;
  /** How many of those, from the start, `forward` uses: none unless given. */
  readonly forwardScratch?: number;
  attach(workspace: Workspace, arrays: LayerArrays): Passes;
}
