// What the page reads of the replies under /score-sheets.

interface SheetEntry {
  player: number;
  description: string;
  working: string;
  total: number;
  words: string[];
  point_a_tile: boolean;
  overruled: boolean;
}

interface Sheet {
  id: string;
  revision: number;
  finished: boolean;
  players: Standing[];
  to_move: number;
  rows: string[];
  latest_squares: number[][];
  plain_squares: number[][];
  can_exchange: boolean;
  can_change_book: boolean;
  may_switch: number | null;
  entries: SheetEntry[];
  warnings: string[];
  outcome: string;
}

interface SheetPreview extends Preview {
  overruled_score: number | null;
}
