// What tools/bundle/pages.js provides.
declare module 'built:map' {
  const charts: import('./atlas.js').MapChart[];
  export default charts;
}

declare module 'built:book' {
  const chapters: import('./atlas.js').ByLanguage<import('./atlas.js').Chapter[]>;
  export default chapters;
}

/** The page's own, in every language that its folder of data/pages holds. */
declare module 'built:strings' {
  const strings: Record<string, Record<string, string>>;
  export default strings;
}
