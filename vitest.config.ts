import { defineConfig } from "vitest/config";

// Worker threads and child processes load the TypeScript sources through tsx.
const loader = import.meta.resolve("tsx/esm");
const shared = { execArgv: ["--import", loader], testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/system/**"],
          // By default one core is left idle, which on two halves the speed.
          maxWorkers: "100%",
        },
      },
      {
        test: {
          ...shared,
          name: "system",
          include: ["test/system/**/*.test.ts"],
          testTimeout: 600_000,
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
