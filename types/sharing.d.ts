// What the page reads of the replies under /visitor, /join and /shares.

/** A guest's place in a game. */
interface Place {
  id: string;
  view: string;
  name: string;
  seat: number | null;
}

interface Visitor {
  is_host: boolean;
  sharing: boolean;
  places: Place[];
}

interface Invitation {
  players: string[];
  free_seats: { seat: number; name: string; description: string }[];
  adds_seats: boolean;
}

interface SharedSeat {
  seat: number;
  name: string;
  /** "host", "free", or a guest's id. */
  holder: string;
}

interface Guest {
  id: string;
  name: string;
  seat: number | null;
}

interface Share {
  code: string;
  addresses: string[];
  closed: boolean;
  adds_seats: boolean;
  seats: SharedSeat[];
  guests: Guest[];
}
