// What the page, its Workers and src/web/ say to one another.

type Lang = "en" | "ko";
type Language = "python" | "javascript" | "cpp" | "c" | "java";
type Bytes = Uint8Array<ArrayBuffer>;
type Files = Record<string, Bytes>;

/** Filled in by the build: each file that is fetched on demand, with its compressed size. */
declare const ASSETS: Record<string, { url: string; size: number }>;
/** The text of examples/programs/wrong.py. */
declare const EXAMPLE: string;

declare module "*.py" {
  const text: string;
  export default text;
}
declare module "pyodide/pyodide.asm.mjs";

interface Source {
  name: string;
  language: Language;
  text: string;
}

type Task =
  | { task: "describe" }
  | { task: "decode"; bytes: number[] }
  | { task: "check"; source: Source }
  | { task: "play"; input: string; source?: Source };

type Question = { ask: "build" } | { ask: "run"; jobs: Job[] };

interface Description {
  games: { id: string; title: string }[];
  game: string;
  /** Markdown. */
  statement: string;
  hints: string;
  example: string;
}

interface Result {
  /** Missing where no program was run. */
  verdict?: string;
  doubtful?: boolean;
  /** HTML, in which the library has escaped everybody's text. */
  report: string;
  /** A whole page. */
  replay?: string | null;
  marks?: { line: number; label: string }[];
  input?: string | null;
  /** What `check --json` prints. */
  json?: unknown;
}

interface Build {
  error: string | null;
  toolchain: string;
  renamed: string[];
  needs_newer_standard: boolean;
  memory_mb: number;
}

interface Compiled {
  executable?: Bytes;
  error?: string;
  renamed?: string[];
  needsNewerStandard?: boolean;
}

/** A program, as a sandbox takes it. */
interface Loading {
  name: string;
  code: string | Bytes;
  memoryMb: number;
}

interface Job {
  stdin: string;
  seconds: number;
  output_limit: number;
  script: string | null;
  files: Record<string, string>;
  wanted: string[];
}

type Ending = "exit" | "trap" | "stack" | "unsupported" | "time" | "memory" | "output";

interface Run {
  ending: Ending;
  status: number;
  stdout: string;
  stderr: string;
  is_cut: boolean;
  milliseconds: number;
  files: Record<string, string>;
}

interface Streams {
  stdout(bytes: Uint8Array): void;
  stderr(bytes: Uint8Array): void;
}

/** How a run ended. After one that is `spent`, the sandbox is replaced. */
interface End {
  ending: Ending;
  status?: number;
  files?: Record<string, string>;
  spent?: boolean;
}

/** A language, inside its sandbox. */
interface Runtime {
  /** May give a snapshot, to be among the files of later starts. */
  start?(files: Files): Promise<Bytes | undefined>;
  /** Gives the syntax error, if there is one. */
  load(program: Loading): Promise<string | undefined>;
  run(job: Job, streams: Streams): Promise<End>;
}
