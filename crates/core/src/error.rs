//! What can be wrong with a puzzle or a move, in words for the person who typed it.

use crate::language::{Language, details, fill, phrases};
use std::fmt::{self, Display};

phrases! {
    /// The kinds of bad input. Rows, columns and moves in messages are counted from 1.
    Cause {
        TooLong => "The text is longer than the limit of $0 KiB.", "文本超过了 $0 KiB 的上限。", "文字超過了 $0 KiB 的上限。";
        Undecodable => "Some characters could not be read. Save the text as UTF-8.", "有些字符无法读取，请把文本存为 UTF-8。", "有些字元無法讀取，請把文字存為 UTF-8。";
        NoPieces => "The board has no pieces.", "棋盘上没有棋子。", "棋盤上沒有棋子。";
        BoardTooLarge => "The board is $0×$1, and the limit is 24×24.", "棋盘是 $0×$1，上限是 24×24。", "棋盤是 $0×$1，上限是 24×24。";
        TooManyPieces => "The board has more than 128 pieces, which is the limit.", "棋子超过了 128 个的上限。", "棋子超過了 128 個的上限。";
        RaggedRow => "Row $0 has $1 cells, but the board is $2 wide.", "第 $0 行有 $1 格，但棋盘宽 $2 格。", "第 $0 行有 $1 格，但棋盤寬 $2 格。";
        BlankRow => "Row $0 is blank. Delete it, or type . in it if it is part of the board.", "第 $0 行是空白的。请删掉它；如果它属于棋盘，请填上“.”。", "第 $0 行是空白的。請刪掉它；如果它屬於棋盤，請填上「.」。";
        BlankColumn => "Column $0 is blank. Delete it, or type . in it if it is part of the board.", "第 $0 列是空白的。请删掉它；如果它属于棋盘，请填上“.”。", "第 $0 欄是空白的。請刪掉它；如果它屬於棋盤，請填上「.」。";
        BadSymbol => "“$0” in row $1 can't be a piece's symbol.", "第 $1 行的“$0”不能用作棋子的符号。", "第 $1 行的「$0」不能用作棋子的符號。";
        SplitPiece => "“$0” stands in two separate places; the second is in row $1, column $2. Give each piece its own symbol.", "“$0”出现在两处，第二处在第 $1 行第 $2 列。每个棋子要用不同的符号。", "「$0」出現在兩處，第二處在第 $1 行第 $2 欄。每個棋子要用不同的符號。";
        NotABoard => "“$0” is not a level's name, a CommonCode or twenty symbols. Join a board's rows with /.", "“$0”不是关卡名、CommonCode 或二十个符号。棋盘各行请用 / 分隔。", "「$0」不是關卡名、CommonCode 或二十個符號。棋盤各行請用 / 分隔。";
        BadCode => "“$0” is not a valid CommonCode: its pieces don't fit at row $1, column $2.", "“$0”不是有效的 CommonCode：第 $1 行第 $2 列放不下棋子。", "「$0」不是有效的 CommonCode：第 $1 行第 $2 欄放不下棋子。";
        BadTypeDigits => "The twenty digits don't fit together at row $0, column $1.", "这二十个数字在第 $0 行第 $1 列对不上。", "這二十個數字在第 $0 行第 $1 欄對不上。";
        UnknownLevel => "There is no level called “$0”.", "没有名为“$0”的关卡。", "沒有名為「$0」的關卡。";
        UnknownMetric => "“$0” is not a metric. Use move, slide or step.", "“$0”不是计步方式，请用 move、slide 或 step。", "「$0」不是計步方式，請用 move、slide 或 step。";
        GoalNeeded => "Give a goal, such as A@0,0: the default needs exactly one 2×2 piece and a free bottom centre.", "请指定目标，例如 A@0,0：默认目标需要恰好一个 2×2 棋子，且底部正中可以放下它。", "請指定目標，例如 A@0,0：預設目標需要恰好一個 2×2 棋子，且底部正中可以放下它。";
        BadGoal => "The goal “$0” should look like A@1,3.", "目标“$0”应写成 A@1,3 的形式。", "目標「$0」應寫成 A@1,3 的形式。";
        TwoGoals => "The goal is given twice, as “$0” and as “$1”.", "目标给了两次：“$0”和“$1”。", "目標給了兩次：「$0」和「$1」。";
        UnknownPiece => "No piece has the symbol “$0”. The pieces are $1.", "没有符号为“$0”的棋子。现有棋子：$1。", "沒有符號為「$0」的棋子。現有棋子：$1。";
        GoalOffFloor => "The goal puts “$0” off the board or on a wall.", "目标把“$0”放到了棋盘外或墙上。", "目標把「$0」放到了棋盤外或牆上。";
        GoalClash => "The goals of “$0” and “$1” can't both be met.", "“$0”和“$1”的目标无法同时达成。", "「$0」和「$1」的目標無法同時達成。";
        NotANumber => "“$0” in $1 is not a whole number between −1000000 and 1000000.", "$1 中的“$0”不是 −1000000 到 1000000 之间的整数。", "$1 中的「$0」不是 −1000000 到 1000000 之間的整數。";
        BadRange => "“$0” in $1 should be a range from low to high, such as 21-25.", "$1 中的“$0”应是从低到高的范围，例如 21-25。", "$1 中的「$0」應是從低到高的範圍，例如 21-25。";
        OutOfRange => "$0 is $1, but must be from $2 to $3.", "$0 是 $1，但必须在 $2 到 $3 之间。", "$0 是 $1，但必須在 $2 到 $3 之間。";
        MissingFloor => "Elevator $0 has no floor.", "第 $0 部电梯没有楼层。", "第 $0 部電梯沒有樓層。";
        TooManyElevators => "There are more than 200 elevators, which is the limit.", "电梯超过了 200 部的上限。", "電梯超過了 200 部的上限。";
        TooManyFloors => "The building has $0 floors, and the limit is 2000.", "大楼有 $0 层，上限是 2000 层。", "大樓有 $0 層，上限是 2000 層。";
        TooFewElevators => "A move takes $0 elevators together, but the start lists only $1.", "每步要 $0 部电梯同行，但起点只列出 $1 部。", "每步要 $0 部電梯同行，但起點只列出 $1 部。";
        StartOutside => "Elevator $0 starts on floor $1, outside floors $2 to $3.", "第 $0 部电梯从 $1 层出发，不在 $2 至 $3 层之内。", "第 $0 部電梯從 $1 層出發，不在 $2 至 $3 層之內。";
        TargetOutside => "The target, $0 to $1, lies outside floors $2 to $3.", "目标 $0 至 $1 层不在 $2 至 $3 层之内。", "目標 $0 至 $1 層不在 $2 至 $3 層之內。";
        BadSize => "“$0” is not a memory size, such as 256MiB.", "“$0”不是内存大小，应写成 256MiB 的形式。", "「$0」不是記憶體大小，應寫成 256MiB 的形式。";
        BadMove => "“$0” is not a move in this puzzle.", "“$0”不是这道题里的走法。", "「$0」不是這道題裡的走法。";
        Blocked => "“$0” can't move that way.", "“$0”不能这样走。", "「$0」不能這樣走。";
        WrongCompany => "Choose exactly $0 different elevators.", "请正好选 $0 部不同的电梯。", "請正好選 $0 部不同的電梯。";
        AboveRoof => "Elevator $0 would go to floor $1, but the top floor is $2.", "第 $0 部电梯会到 $1 层，但顶层是 $2 层。", "第 $0 部電梯會到 $1 層，但頂層是 $2 層。";
        BelowGround => "Elevator $0 would go to floor $1, but the lowest floor is $2.", "第 $0 部电梯会到 $1 层，但最低是 $2 层。", "第 $0 部電梯會到 $1 層，但最低是 $2 層。";
        AlreadyWon => "The puzzle is already solved.", "这道题已经解开了。", "這道題已經解開了。";
    }
}

/// Input that was refused, with what is needed to say why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    /// The kind of fault.
    pub cause: Cause,
    details: Vec<String>,
}

impl InputError {
    /// The message in one of the three languages. `Display` gives the English one.
    pub fn message(&self, language: Language) -> String {
        fill(self.cause.template(language), &self.details)
    }
}

impl Cause {
    /// An error of this kind, with the values that its template names.
    #[cold]
    #[inline(never)]
    pub fn with(self, values: &[&dyn Display]) -> InputError {
        InputError { cause: self, details: details(values) }
    }
}

impl Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl std::error::Error for InputError {}
