// What the build hands to /map and /book. tools/atlas/charts/chart.hpp has the meanings.
export type ByLanguage<Value> = Record<string, Value>;

export type MapBox = { id: string; kind: string; sprite: string; names: ByLanguage<string> };
/** The places of its ends in the chart's list of boxes. */
export type MapArrow = { from: number; to: number; link: string; amount: string };

/** Boxes and arrows are named by their places in the chart's lists. */
export type Layout = {
  size: [width: number, height: number];
  boxes: [box: number, x: number, y: number, width: number][];
  arrows: [arrow: number, path: string, labelX?: number, labelY?: number][];
};

export type MapChart = {
  scenario: string;
  names: ByLanguage<string>;
  boxes: (MapBox & { figures: ByLanguage<string[]> })[];
  arrows: MapArrow[];
  overview: Layout;
  /** For each box, itself with what feeds it and what it feeds. */
  closeUps: Layout[];
};

export type Thing = { sprite: string; name: string; amount: string };
export type Row = Thing & {
  about: string;
  takes: Thing[];
  gives: Thing[];
  from: string[];
  figures: string[];
};
export type Section = {
  id: string;
  title: string;
  isSpoiler: boolean;
  sprites: string[];
  paragraphs: string[];
  rows: Row[];
};
export type Chapter = {
  id: string;
  sprite: string;
  title: string;
  lead: string;
  sections: Section[];
};
