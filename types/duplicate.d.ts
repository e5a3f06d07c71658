// What the page reads of the replies about a duplicate game.

interface Placing {
  rank: number;
  seat: number;
  name: string;
  score: number;
  share: number | null;
}

interface Duplicate {
  id: string;
  saved: string;
  title: string;
  rules: string;
  stage: "waiting" | "entering" | "revealed" | "over";
  round: number;
  rounds: number;
  seconds: number | null;
  seconds_left: number | null;
  paused: boolean;
  rows: string[];
  latest_squares: number[][];
  rack: string;
  standings: Placing[];
  top_total: number;
  entered: number[];
  seat: number | null;
  entry: Play | null;
}

interface Reveal {
  round: number;
  rack: string;
  best: Play;
  verdict: Verdict;
  top_score: number;
  answers: { seat: number; name: string; play: string; score: number; from_book: boolean }[];
}
