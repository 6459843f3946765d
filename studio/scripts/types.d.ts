// What the engine sends and takes. The Rust side of each is in src/studio.

export type Value = string | true | string[];
export type Settings = Record<string, Value>;

export interface Choice {
  value: string;
  millimetres?: [number, number];
}

export interface Field {
  key: string;
  kind: "switch" | "value" | "values" | "file" | "files";
  group: "own" | "brand" | "printing" | "lists" | "common";
  default: string | null;
  choices: Choice[];
  is_list: boolean;
  is_open: boolean;
  is_required: boolean;
  excludes: string[];
}

/** A field without all that is empty or false. */
export type ListedField = Pick<Field, "key" | "kind" | "group"> & Partial<Field>;

export interface Catalogue {
  is_served: boolean;
  has_templates: boolean;
  commands: Record<string, ListedField[]>;
}

/** A kind of question. */
export interface Kind {
  kind: string;
  topic: string;
  levels: number[];
  title: string;
  description: string;
}

/** An entry of jobs.json: something that the start screen offers. */
export interface Tile {
  id: string;
  group?: string;
  command: string;
  settings?: Settings;
  /** The settings that stand before "More". */
  first: string[];
  pictures?: { job: Settings }[];
}

export interface Attachment {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface Form {
  job: Settings;
  seed: string;
  languages: readonly string[];
  revision: string;
}

export type Ask =
  | { for: "preview"; document: number; page: number }
  | { for: "glimpse"; sheet: number; page: number }
  | { for: "download"; only: string | null }
  | { for: "survey" | "save-job" | "open-job" | "find-mark-book" };

export interface Submission {
  form?: Form;
  files: Attachment[];
}

export interface Message {
  severity: "note" | "warning" | "error";
  text: string;
  hint: string | null;
  setting: string | null;
  file: string | null;
  line: number | null;
}

export type Reply<T> = { done: T; refused?: undefined; files: Attachment[] } | { refused: Message[] };

export type OnProgress = (done: number, total: number) => void;

/** A way to the engine, which takes one packet at a time. */
export interface Link {
  ready(onProgress: OnProgress): Promise<void>;
  send(packet: Uint8Array<ArrayBuffer>, onProgress: OnProgress, stop: AbortSignal): Promise<Uint8Array<ArrayBuffer>>;
}

export interface Outline {
  file: string;
  format: string;
  pages: number;
  duplex: "long" | "short" | null;
  backs: number[];
  bookmarks: [number, string][];
}

export interface Excerpt {
  rows: string[][] | null;
  text: string | null;
  is_cut_short: boolean;
}

export interface Preview {
  documents: Outline[];
  shown: { document: number; page: number; size: [number, number] | null; words: string; excerpt: Excerpt | null };
  messages: Message[];
  formats: string[];
  idle: string[];
  chosen: [string, string][];
  command_line: string;
}

export interface SurveyedRow {
  line: number;
  text: string;
  why: string | null;
  level: number | null;
  lang: string | null;
  large_print: boolean | null;
  lacks_font: boolean;
}

export interface Survey {
  sheets: string[];
  columns: { number: number; heading: string; example: string; holds_names: boolean }[];
  rows: SurveyedRow[];
}

/** What a form shows of one setting. */
export interface Control {
  element: HTMLElement;
  /** Brings it into line with the job, and with the last preview that could be made. */
  update(preview: Preview | null): void;
}
