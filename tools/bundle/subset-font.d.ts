// The package has no types, and those published for it lack `noHinting`.
declare module 'subset-font' {
  export default function subsetFont(
    font: Buffer,
    characters: string,
    options: { preserveNameIds: number[]; noHinting: boolean },
  ): Promise<Buffer>;
}
