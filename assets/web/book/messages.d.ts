// What passes between a page and the app. The other side is src/app/book/session.rs.

/** The first request: the page's lesson, by name or as the text of its file, or else a link. */
interface Opening {
  language: string;
  reducedMotion: boolean;
  name?: string;
  source?: string;
  link?: string;
}

/** Something that the reader has done to a figure. `at` is in the figure's own points. */
interface Act {
  act: string;
  at?: number[];
  text?: string;
  field?: number;
}

/** Every later request, for the figure of the lesson's page `index`. `time` is in seconds. */
interface Update {
  index: number;
  size: number[];
  time: number;
  events: Act[];
}

/** `error` comes alone. `html` and `colours` answer a link, and the fields from `parts` on an update. */
interface Answer {
  error?: string;
  html: string;
  colours: string;
  lessonsDone: string[];
  pagesDone: boolean[];
  parts: Record<string, string>;
  values: string[];
  state: string;
  description: string;
  isMoving: boolean;
}

type Ask = (request: Opening | Update) => Promise<Answer>;

/** What embed.js has of shared.js and storage.js. */
declare const storageCalls: object;
declare function fetchApp(onProgress: (share: number) => void): Promise<ArrayBuffer>;
declare function withoutWindow(module: WebAssembly.Module, host: object): Promise<{ answer_request(): void }>;
