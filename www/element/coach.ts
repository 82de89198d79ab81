// Solve, hints and the meter: asks the adviser, and drops any answer for a position that the player has left.
import type { Advice, Facts } from "#wasm/chulu-game.js";
import { inSlices } from "../engine/slices.js";
import type { Answer, Move, Progress } from "../engine/types.js";
import { adviseFrom, type Question, solveAt } from "./adviser.js";
import { inWords } from "./describe.js";
import { unitOf } from "./panel.js";
import type { Table } from "./table.js";
import type { Outcome } from "./types.js";

export class Coach {
  /** Each lasts until the position changes. The request also ends when the player interrupts or asks anew. */
  private position = new AbortController();
  private request = new AbortController();
  private onPlayed: (() => void) | undefined;

  constructor(private readonly table: Table) {}

  /** Runs a task about the current game. Resolves with nothing if it was overtaken. */
  private async ask<T>(
    signal: AbortSignal,
    isAsked: boolean,
    task: (question: Question, count: number) => Promise<T>,
  ): Promise<T | undefined> {
    const { table } = this;
    const { game, language, facts } = table;
    if (!game || !facts) return undefined;
    const onProgress = ({ depth, positions, memory }: Progress): void => {
      if (signal !== this.request.signal) return;
      table.isSearching = true;
      table.note = table.t("searching", depth, positions, Math.ceil(memory / 2 ** 20));
      table.show();
    };
    try {
      return await task({ game, language, signal, isAsked, onProgress }, facts.count);
    } catch {
      if (!signal.aborted) table.crash();
      return undefined;
    } finally {
      if (signal === this.request.signal) this.endSearch();
    }
  }

  private endSearch(): void {
    if (!this.table.isSearching) return;
    this.table.isSearching = false;
    this.table.tell("");
  }

  private renewRequest(): AbortSignal {
    this.request.abort();
    this.request = new AbortController();
    this.endSearch();
    return this.request.signal;
  }

  private finishPlayback(): void {
    this.onPlayed?.();
    this.onPlayed = undefined;
  }

  /** Stops a search and pauses playback. */
  interrupt(): AbortSignal {
    const signal = this.renewRequest();
    this.table.act((game) => game.pause());
    return signal;
  }

  private leavePosition(): void {
    this.renewRequest();
    this.position.abort();
    this.position = new AbortController();
  }

  reset(): void {
    this.leavePosition();
    this.finishPlayback();
    this.table.meter = undefined;
  }

  observe(facts: Facts, hasChanged: boolean): void {
    if (!facts.playing) this.finishPlayback();
    if (!hasChanged) return;
    this.leavePosition();
    // A restart is a fresh attempt, which the meter would mark as helped from its first move.
    if (!facts.helped) this.table.meter = undefined;
    if (this.table.meter !== undefined) void this.readMeter();
    if (facts.solved && this.table.optimum === undefined) void this.findOptimum();
  }

  private explain(answer: Answer, isAsked: boolean): void {
    const { t, about } = this.table;
    if (answer.status === "unsolvable") this.table.tell(`${t("noWay")} · ${answer.reason}`);
    else if (answer.status === "limit")
      this.table.tell(isAsked ? t("limit", t(unitOf(about), answer.atLeast)) : t("large"));
  }

  async solve(isAsked: boolean): Promise<Outcome> {
    const { table } = this;
    const signal = this.interrupt();
    const answer = await this.ask(signal, isAsked, (question, count) => solveAt(count, question));
    if (!answer || signal.aborted) return { status: "cancelled" };
    this.explain(answer, isAsked);
    if (answer.status !== "solved" || !answer.length) return answer;
    if (!table.facts?.count) table.optimum = answer.length;
    table.transport.begin(answer.passengers);
    table.act((game) => game.follow(answer.moves));
    // No frames are drawn off screen, so there the solution is simply made.
    const { top, bottom, width } = table.stage.root.getBoundingClientRect();
    if (isAsked && (!width || bottom < 0 || top > innerHeight)) table.seek(Number.POSITIVE_INFINITY);
    if (table.facts?.playing) await new Promise<void>((resolve) => (this.onPlayed = resolve));
    return answer;
  }

  async hint(): Promise<Move | undefined> {
    const { table } = this;
    const signal = this.interrupt();
    const found = await this.ask(signal, true, (question, count) => adviseFrom(count, 1, question));
    if (!found || signal.aborted) return undefined;
    if ("status" in found) return void this.explain(found, true);
    const best = found[0]?.best;
    if (best) table.act((game) => game.suggest(best));
    if (best && table.facts) table.tell(`${table.t("hint")} · ${inWords(best, table.facts, table.t)}`);
    return best;
  }

  toggleMeter(): void {
    const { table } = this;
    table.meter = table.meter === undefined ? "…" : undefined;
    table.act((game) => table.meter && !table.facts?.solved && game.suggest(undefined));
    if (table.meter) void this.readMeter();
  }

  async readMeter(): Promise<void> {
    const { table } = this;
    const found = await this.ask(this.position.signal, false, (question, count) => adviseFrom(count, 1, question));
    if (!found || table.meter === undefined) return;
    const distance =
      "status" in found ? found.status === "limit" && `≥ ${found.atLeast}` : (found[0]?.distance ?? false);
    table.meter = distance === false ? table.t("noWay") : table.t("left", distance);
    table.show();
  }

  private async findOptimum(): Promise<void> {
    const answer = await this.ask(this.position.signal, false, (question) => solveAt(0, question));
    if (answer?.status !== "solved") return;
    this.table.optimum = answer.length;
    this.table.show();
  }

  /** Advice for the start and after each move made. Nothing if the position changes first, or a search hits its limit. */
  review(): Promise<Advice[] | undefined> {
    return this.ask(this.renewRequest(), true, async (question, count) => {
      const all: Advice[] = [];
      while (all.length <= count) {
        const found = await adviseFrom(all.length, 1, question);
        if ("status" in found && found.status === "limit") return undefined;
        all.push(...("status" in found ? [{ distance: undefined, best: undefined }] : found));
        const more = (): boolean =>
          all.length > count || all.length === all.push(...question.game.advise(all.length, 16));
        await inSlices(more, question.signal);
      }
      return all.slice(0, count + 1);
    });
  }
}
