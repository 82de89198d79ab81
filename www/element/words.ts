import type { Language } from "../engine/types.js";
import { type Phrase, say } from "../language.js";

const WORDS = {
  huarong: ["Huarong Dao", "华容道", "華容道"],
  elevator: ["Elevator puzzle", "电梯谜题", "電梯謎題"],
  huarongTip: ["Slide Cao Cao out through the exit.", "滑动棋子，让曹操从出口逃走。", "滑動棋子，讓曹操從出口逃走。"],
  goalTip: ["Slide the red pieces to their gold outlines.", "把红色棋子滑到金色轮廓里。", "把紅色棋子滑到金色輪廓裡。"],
  elevatorTip: [
    "Move $0 at a time, all to floors $1.",
    "每次选 $0 部，让所有电梯停在 $1 层。",
    "每次選 $0 部，讓所有電梯停在 $1 層。",
  ],
  undo: ["Undo", "撤销", "復原"],
  redo: ["Redo", "重做", "重做"],
  restart: ["Restart", "重来", "重來"],
  hint: ["Hint", "提示", "提示"],
  solve: ["Solve", "求解", "求解"],
  stop: ["Stop", "停止", "停止"],
  back: ["Step back", "上一步", "上一步"],
  forward: ["Step forward", "下一步", "下一步"],
  play: ["Play", "播放", "播放"],
  pause: ["Pause", "暂停", "暫停"],
  speed: ["Speed", "速度", "速度"],
  solution: ["Solution", "解法", "解法"],
  move: ["$0 {move|moves}", "$0 步", "$0 步"],
  slide: ["$0 {slide|slides}", "$0 步（直线）", "$0 步（直線）"],
  step: ["$0 {step|steps}", "$0 格", "$0 格"],
  best: ["fewest $0", "最少 $0", "最少 $0"],
  helped: ["with help", "有辅助", "有輔助"],
  meter: ["Moves left", "还剩几步", "還剩幾步"],
  left: ["$0 left", "还剩 $0", "還剩 $0"],
  noWay: ["No way out", "走投无路", "走投無路"],
  won: ["Solved in $0.", "过关！用了 $0。", "過關！用了 $0。"],
  enough: [" $0 {move is|moves are} enough.", "其实 $0 步就够了。", "其實 $0 步就夠了。"],
  shortest: [" None is shorter!", "这就是最短解！", "這就是最短解！"],
  searching: [
    "Searching: depth $0, $1 positions, $2 MiB",
    "搜索中：深度 $0，$1 个局面，$2 MiB",
    "搜尋中：深度 $0，$1 個局面，$2 MiB",
  ],
  limit: [
    "The search ran out of memory. A solution takes at least $0.",
    "搜索内存用完了。解法至少要 $0。",
    "搜尋記憶體用完了。解法至少要 $0。",
  ],
  large: [
    "This takes a long search. Press Solve to start it.",
    "这道题要搜索较久，按“求解”开始。",
    "這道題要搜尋較久，按「求解」開始。",
  ],
  piece: ["$0, row $1, column $2", "$0，第 $1 行第 $2 列", "$0，第 $1 行第 $2 欄"],
  cabin: ["Elevator $0, floor $1", "$0 号电梯，$1 层", "$0 號電梯，$1 層"],
  elevators: ["Elevators $0", "电梯 $0", "電梯 $0"],
  rider: [
    "Elevator $0: $1 up, $2 down, ends on $3",
    "$0 号电梯：上 $1 次，下 $2 次，停在 $3 层",
    "$0 號電梯：上 $1 次，下 $2 次，停在 $3 層",
  ],
  U: ["up", "上", "上"],
  D: ["down", "下", "下"],
  L: ["left", "左", "左"],
  R: ["right", "右", "右"],
  unloaded: ["The game could not be loaded.", "游戏加载失败。", "遊戲載入失敗。"],
  crashed: ["The game stopped on an internal error.", "游戏因内部错误而停止。", "遊戲因內部錯誤而停止。"],
  badValue: ["“$1” is not a value for $0. Use $2.", "“$1”不能用作 $0，请用 $2。", "「$1」不能用作 $0，請用 $2。"],
} satisfies Record<string, Phrase>;

export type Word = keyof typeof WORDS;
export type Speaker = (word: Word, ...values: (string | number)[]) => string;

export const speaker =
  (language: Language): Speaker =>
  (word, ...values) =>
    say(WORDS[word], language, values);
