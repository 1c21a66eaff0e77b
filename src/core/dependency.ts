import { createRequire } from "node:module";

/** The very copy of a package that another uses. Each name is looked up from the one before it. */
export function dependencyOf<Exports>(...names: string[]): Exports {
  const file = names.reduce((from, name) => createRequire(from).resolve(name), import.meta.url);
  return createRequire(file)(file);
}
