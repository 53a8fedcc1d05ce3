// What the app, the page and the sandbox send each other. The app's side is src/platform/browser/{editor,program}.rs.

export type Language = "python" | "javascript";

/** One run of a program. The app chooses every limit. */
export interface Job {
  language: Language;
  file: string;
  source: string;
  argument: string;
  input: string;
  /** How long it may run, and how many lines it may print, without reading more input. */
  seconds: number;
  lines: number;
  /** How much it may print in all, and how much memory it may have. */
  characters: number;
  memory: number;
}

export type Limit = "time" | "output" | "memory";

export interface Ending {
  status: number;
  limit?: Limit;
  /** The line of the program at which it failed or was stopped, from 1. */
  line?: number;
}

export interface Printed {
  output: string;
  errors: string;
}

export interface Outcome extends Printed, Ending {
  seconds: number;
}

/** From a worker: it can take jobs, or cannot start, or has run on for a while. */
export type Report = "ready" | "failed" | (Printed & { ending?: Ending; isSpent?: boolean });

export type Files = Record<string, ArrayBuffer>;

/** Addresses by name, with their sizes. */
export type Listing = Record<string, [string, number]>;

/** Left, top, width and height, as shares of the page. */
export type Box = [number, number, number, number];

export interface Look {
  box: Box;
  /** The pieces of the box that no menu of the app covers. */
  uncovered: Box[];
  /** The height of the type, as a share of the page's. */
  type: number;
  /** A menu or a dialog is open, and gets the next click. */
  isBehind: boolean;
  isDimmed: boolean;
  colours: Record<string, string>;
  /** Translations of the editor's own words. */
  phrases: Record<string, string>;
  mark: { line: number; message: string; isError: boolean; run: number } | null;
}

export interface Source {
  /** Each file has an undo history of its own. */
  name: string;
  language: Language;
  text: string;
}
