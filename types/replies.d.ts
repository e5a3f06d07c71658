// What the page reads of the server's replies. /openapi.json describes them in full.

interface Equipment {
  premiums: string[][];
  values: Record<string, number>;
  levels: Record<string, string>;
  fewest_players: number;
  most_players: number;
  first_game: { book: string; rule_set: string; opponent: string };
  max_book_bytes: number;
  formats: string;
  rule_sets: Record<string, string>;
  rules: string;
  house_rules: HouseRules;
}

interface HouseRules {
  names: boolean;
  whole_words: boolean;
  inflections: boolean;
}

interface Square {
  row: number;
  column: number;
}

/** A tile on a square. Lower case is a blank. */
interface Tile extends Square {
  letter: string;
}

interface Preview {
  legal: boolean;
  score: number | null;
  message: string;
  from_book?: boolean | null;
}

interface Play {
  at: string;
  word: string;
  score: number;
  leave: string;
  tiles: Tile[];
  from_book: boolean;
}

interface Standing {
  name: string;
  bot: string | null;
  book: string;
  title: string;
  score: number;
}

interface Turn {
  player: number;
  kind: string;
  words: string[];
  description: string;
  from_book: boolean | null;
}

interface Game {
  id: string;
  revision: number;
  finished: boolean;
  phase: "move" | "switch" | "over";
  players: Standing[];
  to_move: number;
  rows: string[];
  latest_squares: number[][];
  can_exchange: boolean;
  can_change_book: boolean;
  history: Turn[];
  outcome: string;
  rack: string | null;
  unseen: Record<string, number> | null;
  tiles_left: string[] | null;
  own_seats: number[];
  plain_squares: number[][];
}

/** What the router gives a view. `signal` aborts when the view is left. */
interface Visit {
  detail: string;
  part: string;
  equipment: Equipment;
  signal: AbortSignal;
}

/** A Refusal of api.js. */
interface Refused extends Error {
  status?: number;
  reason?: string;
}

interface Book {
  name: string;
  title: string;
  label: string;
  author: string;
  year: number | null;
  vocabulary: number;
  has_text: boolean;
  bundled: boolean;
  played_out: Record<string, Record<string, number>>;
}

interface Quotation {
  before: string;
  word: string;
  after: string;
}

interface Verdict {
  word: string;
  playable: boolean;
  explanation: string;
  advice: string[];
  quotation: Quotation | null;
  text_to_fetch: string | null;
  in_book: boolean;
  from_book: boolean;
  ruling: string;
  place: string;
}
