// discord.js declares its classes twice, for `import` and for `require`, and their private members
// keep the two apart. So the public API asks for their shapes, which a CommonJS host has too.

/** A discord.js `Client`. */
export interface HostClient {
  readonly rest: object;
  readonly ws: object;
  isReady(): boolean;
}

/** A discord.js `Interaction`. */
export interface HostInteraction {
  readonly token: string;
  isChatInputCommand(): boolean;
}
