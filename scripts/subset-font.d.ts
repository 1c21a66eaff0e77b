declare module "subset-font" {
  export default function subsetFont(
    font: Buffer,
    characters: string,
    options: { readonly targetFormat: "sfnt" | "woff2" },
  ): Promise<Buffer>;
}
