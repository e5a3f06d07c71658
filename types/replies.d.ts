// What the page reads of the server's replies. /openapi.json describes them in full.

interface Equipment {
  premiums: string[][];
  values: Record<string, number>;
  levels: Record<string, string>;
  fewest_players: number;
  most_players: number;
  first_game: { book: string; rule_set: string; opponent: string };
  max_book_bytes: number;
  rule_sets: Record<string, string>;
  rules: string;
}
