/** The attributes, and link parameters, that describe a puzzle of each game. */
export const FIELDS = {
  huarong: ["level", "board", "goal", "metric"],
  elevator: ["level", "start", "floors", "target", "up", "down", "together"],
} as const;

export type GameName = keyof typeof FIELDS;

export const TAGS = { huarong: "huarong-dao", elevator: "elevator-puzzle" } as const;

/** The attributes that both elements have. */
export const SETTINGS = ["moves", "lang", "controls", "theme", "speed", "autoplay"] as const;

/** The most characters in the `moves` attribute, and so in a link. */
export const MOST_MOVES_TEXT = 64 * 1024;
