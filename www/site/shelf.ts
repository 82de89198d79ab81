// Saved data, format version 1. Each item has its own key, so two tabs never overwrite each other's.
import type { Snapshot } from "../element/types.js";
import type { Setup } from "../engine/types.js";

export const VERSION = 1;
const PREFIX = "chulu/";
export const MOST_IMPORT_BYTES = 16 << 20;

export interface Items {
  /** `best` is the fewest counts without help, and `helped` says that it has been won with help. */
  record: { best?: number; helped?: boolean };
  game: Snapshot & { savedAt: number };
  puzzle: { name: string; setup: Setup; optimum?: number };
  /** A preference, or the last route of a game. */
  setting: { value: string };
  /** Whatever stood under a key and could not be read. */
  damaged: { text: string };
}

type Kind = keyof Items;
type Fields = Record<string, unknown>;
export type Trouble = "notSaved" | "newerData" | "damagedData";

const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText = (value: unknown): boolean => typeof value === "string";
const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;

const CHECKS: Record<Kind, (item: Fields) => boolean> = {
  record: ({ best, helped }) =>
    (best === undefined || isCount(best)) && (helped === undefined || typeof helped === "boolean"),
  game: ({ moves, count, helped, savedAt }) =>
    isText(moves) && isCount(count) && typeof helped === "boolean" && isCount(savedAt),
  puzzle: ({ name, setup, optimum }) =>
    isText(name) &&
    (optimum === undefined || isCount(optimum)) &&
    isObject(setup) &&
    Object.values(setup).every(isText),
  setting: ({ value }) => isText(value),
  damaged: ({ text }) => isText(text),
};

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const kindOf = (key: string): Kind => key.split("/")[0] as Kind;
const isNewer = (item: unknown): boolean =>
  isObject(item) && typeof item.version === "number" && item.version > VERSION;
const isSound = (key: string, item: unknown): item is Fields =>
  isObject(item) && item.version === VERSION && Object.hasOwn(CHECKS, kindOf(key)) && CHECKS[kindOf(key)](item);

export class Shelf {
  /** What storage would not take. It lasts until the page closes. */
  private readonly unsaved = new Map<string, string>();

  /** Keys whose stored text must not be replaced. */
  private readonly isBlocked = new Set<string>();

  /** `storage` is a function because even naming `localStorage` throws where it is blocked. */
  constructor(
    private readonly storage: () => Storage,
    private readonly onTrouble: (trouble: Trouble) => void,
  ) {}

  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.storage());
    } catch {
      this.onTrouble("notSaved");
      return undefined;
    }
  }

  private text(key: string): string | undefined {
    return this.unsaved.get(key) ?? this.attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
  }

  private keys(): string[] {
    const stored =
      this.attempt((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")) ?? [];
    return [
      ...new Set([
        ...stored.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length)),
        ...this.unsaved.keys(),
      ]),
    ];
  }

  private store(key: string, text: string): boolean {
    this.unsaved.set(key, text);
    return !!this.attempt((storage) => {
      storage.setItem(PREFIX + key, text);
      return this.unsaved.delete(key);
    });
  }

  get<K extends Kind>(kind: K, id: string): Items[K] | undefined {
    const item = parse(this.text(`${kind}/${id}`) ?? "");
    return isSound(kind, item) ? (item as Items[K]) : undefined;
  }

  all<K extends Kind>(kind: K): [id: string, item: Items[K]][] {
    const ids = this.keys().flatMap((key) => (kindOf(key) === kind ? [key.slice(kind.length + 1)] : []));
    return ids
      .sort()
      .flatMap((id) => [this.get(kind, id)].flatMap((item) => (item ? [[id, item] as [string, Items[K]]] : [])));
  }

  private keepDamaged(key: string, text: string): boolean {
    const isTaken = (id: string): boolean => ![undefined, text].includes(this.get("damaged", id)?.text);
    let copy = 1;
    while (isTaken(`${copy}/${key}`)) copy += 1;
    this.onTrouble("damagedData");
    return this.store(`damaged/${copy}/${key}`, JSON.stringify({ version: VERSION, text }));
  }

  /** Moves an item that is well formed but makes no sense, such as a game with an illegal move, out of the way. */
  setAside(kind: Kind, id: string): void {
    if (this.keepDamaged(`${kind}/${id}`, this.text(`${kind}/${id}`) ?? "")) this.remove(kind, id);
  }

  /** Saves an item. What a newer release wrote is left where it is, and what is damaged is copied aside first. */
  put<K extends Kind>(kind: K, id: string, item: Items[K]): void {
    const key = `${kind}/${id}`;
    const [old, text] = [this.text(key), JSON.stringify({ ...item, version: VERSION })];
    const before = parse(old ?? "");
    if (isNewer(before)) this.onTrouble("newerData");
    const isInTheWay = isNewer(before) || (old !== undefined && !isSound(key, before) && !this.keepDamaged(key, old));
    if (isInTheWay || this.isBlocked.has(key)) {
      this.isBlocked.add(key);
      this.unsaved.set(key, text);
    } else this.store(key, text);
  }

  remove(kind: Kind, id: string): void {
    if (!this.get(kind, id)) return;
    this.unsaved.delete(`${kind}/${id}`);
    if (!this.isBlocked.has(`${kind}/${id}`)) this.attempt((storage) => storage.removeItem(`${PREFIX}${kind}/${id}`));
  }

  /** Merges a result into a record, as it stands now in any tab. */
  addRecord(id: string, result: Items["record"]): void {
    const known = this.get("record", id);
    const bests = [known?.best, result.best].filter((best) => best !== undefined);
    this.put("record", id, {
      best: bests.length ? Math.min(...bests) : undefined,
      helped: known?.helped || result.helped,
    });
  }

  /** Everything as one JSON file, with what can't be read too. */
  export(): string {
    const entries = this.keys()
      .sort()
      .map((key) => [key, parse(this.text(key) ?? "") ?? this.text(key)]);
    return JSON.stringify({ format: "chulu", version: VERSION, items: Object.fromEntries(entries) }, null, 2);
  }

  /** Merges an exported file: the better record wins, and the later game. Returns how many items it read, or why none. */
  import(text: string): number | "importNotOurs" | "importNewer" {
    const file = parse(text.trim());
    if (!isObject(file) || file.format !== "chulu") return "importNotOurs";
    if (isNewer(file)) return "importNewer";
    if (file.version !== VERSION || !isObject(file.items)) return "importNotOurs";
    let count = 0;
    for (const [key, item] of Object.entries(file.items)) {
      const [kind, id] = [kindOf(key), key.slice(key.indexOf("/") + 1)];
      count += Number(isSound(key, item));
      if (!isSound(key, item)) this.keepDamaged(key, typeof item === "string" ? item : JSON.stringify(item));
      else if (kind === "record") this.addRecord(id, item);
      else if (kind === "damaged") this.keepDamaged(id.slice(id.indexOf("/") + 1), item.text as string);
      else if (kind !== "game" || (this.get(kind, id)?.savedAt ?? -1) < (item.savedAt as number))
        this.put(kind, id, item as never);
    }
    return count;
  }
}
