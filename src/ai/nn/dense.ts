import type { Layer } from "./layer.js";
import { type Activation, initialiseWeights } from "./weights.js";

/** A fully connected layer. Its parameters are a row of weights for each input, then the biases. */
export function dense(inputs: number, outputs: number, activation: Activation): Layer {
  const weightCount = inputs * outputs;
  const rectified = activation === "relu";
  return {
    inputs,
    outputs,
    parameters: weightCount + outputs,
    scratch: weightCount,
    attach(workspace, arrays) {
      const { parameters, gradients, input, output, inputGradient, outputGradient } = arrays;
      const biases = parameters.subarray(weightCount);
      const biasGradients = gradients.subarray(weightCount);
      return {
        initialise: (random) => initialiseWeights(parameters, inputs, activation, random),
        forward(rows) {
          output.fill(0, 0, rows * outputs);
          workspace.addToRows(output, biases, rows);
          workspace.addProduct(output, input, parameters, [rows, inputs, outputs]);
          if (rectified) workspace.gate(output, output, rows * outputs);
        },
        backward(rows) {
          if (rectified) workspace.gate(outputGradient, output, rows * outputs);
          workspace.addUpRows(biasGradients, outputGradient, rows);
          workspace.addTransposedProduct(gradients, input, outputGradient, [inputs, rows, outputs]);
          if (!inputGradient) return;
          workspace.transpose(arrays.scratch, parameters, inputs, outputs);
          workspace.setProduct(inputGradient, outputGradient, arrays.scratch, [
            rows,
            outputs,
            inputs,
          ]);
        },
      };
    },
  };
}
