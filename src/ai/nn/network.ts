import type { Random } from "../../core/random.js";
import type { Layer, Passes } from "./layer.js";
import { Workspace } from "./workspace.js";

export type Purpose = "training" | "inference";

/** Layers in sequence, with room for `batch` examples. Its memory is all taken when it is made. */
export class Network {
  readonly workspace: Workspace;
  /** Every layer's parameters, end to end: all that there is to save, load or copy. */
  readonly parameters: Float32Array;
  readonly gradients: Float32Array;
  /** The optimiser's running averages of the gradients and of their squares. */
  readonly means: Float32Array;
  readonly squares: Float32Array;
  /** Filled by the caller before `forward`, a row for each example. */
  readonly input: Float32Array;
  readonly output: Float32Array;
  /** Filled by the caller before `backward`: the slope of the loss at each output. */
  readonly outputGradient: Float32Array;
  readonly #passes: readonly Passes[];

  /** A network for `"inference"` only runs forward: its arrays for training are empty. */
  constructor(
    layers: readonly Layer[],
    readonly batch: number,
    private readonly purpose: Purpose = "training",
  ) {
    const misfit = layers.findIndex((layer, at) => at && layer.inputs !== layers[at - 1].outputs);
    if (misfit >= 0) throw new RangeError(`Layer ${misfit} does not fit the one before it.`);
    const training = purpose === "training";
    const count = layers.reduce((sum, layer) => sum + layer.parameters, 0);
    const own = layers.flatMap((layer) => [
      batch * layer.outputs,
      training ? batch * layer.outputs : 0,
      training ? layer.scratch : (layer.forwardScratch ?? 0),
    ]);
    const learnt = training ? count : 0;
    this.workspace = new Workspace([
      count,
      learnt,
      learnt,
      learnt,
      batch * layers[0].inputs,
      ...own,
    ]);
    const arrays = [...this.workspace.arrays];
    [this.parameters, this.gradients, this.means, this.squares, this.input] = arrays.splice(0, 5);
    [this.output, this.outputGradient] = arrays.slice(-3);

    let start = 0;
    let before: { input: Float32Array; inputGradient?: Float32Array } = { input: this.input };
    this.#passes = layers.map((layer) => {
      const [output, outputGradient, scratch] = arrays.splice(0, 3);
      const passes = layer.attach(this.workspace, {
        ...before,
        parameters: this.parameters.subarray(start, start + layer.parameters),
        gradients: this.gradients.subarray(start, start + layer.parameters),
        output,
        outputGradient,
        scratch,
      });
      start += layer.parameters;
      before = { input: output, inputGradient: outputGradient };
      return passes;
    });
  }

  initialise(random: Random): void {
    for (const passes of this.#passes) passes.initialise(random);
  }

  /** Runs the first `rows` examples of `input`, and returns `output`. */
  forward(rows: number): Float32Array {
    if (rows > this.batch) throw new RangeError(`There is room for ${this.batch} examples.`);
    for (const passes of this.#passes) passes.forward(rows);
    return this.output;
  }

  /** Adds to `gradients` what the examples of the last `forward` contribute. */
  backward(rows: number): void {
    if (this.purpose === "inference") throw new TypeError("The network is for inference.");
    for (let at = this.#passes.length - 1; at >= 0; at--) this.#passes[at].backward(rows);
  }
}
