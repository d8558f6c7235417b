// The engine's replies. Do not edit: `go test ./web/live -run Replies -update` writes this file.
declare namespace Live {
  type Settings = Record<string, string>;
  interface Routes {
    form: Form;
    grids: ChartSet;
    handout: Sheet;
    load: Loaded;
    match: Match;
    monsters: MonsterList;
    numbers: Numbers;
    open: Opening;
    rank: RankedRules;
    statblock: PastedMonster;
    story: Narration;
    tune: Tuning;
  }
  interface Bench {
    Title: string;
    Rulesets: Array<Ruleset>;
    Edited: string;
    Campaign: boolean;
    Play: string;
    Situation: Settings;
    Table: Settings;
    Members: Array<Member>;
    Entries: Record<string, Array<Entry>>;
    Runs: string;
    Seed: string;
    Embed: string;
    Sliders: Array<string>;
  }
  interface Card {
    Name: string;
    Label: string;
    Summary: string;
    Assumes: string;
    Changes: Array<Change> | null;
    Notes: Array<Note> | null;
    Problem: string;
  }
  interface Change {
    Text: string;
    Sentence: string;
    Rule: string;
    Key: string;
  }
  interface ChartSet {
    Width: number;
    Pictures: Array<Picture> | null;
    Difference: Difference | null;
  }
  interface Choice {
    Name: string;
    Label: string;
    Share: boolean;
  }
  interface Difference {
    Name: string;
    Against: string;
    Moved: boolean;
    Head: Array<string> | null;
    Rows: Array<ScoreRow> | null;
  }
  interface Entry {
    Text: string;
    Set: Settings;
  }
  interface EntryForm {
    Lineup: string;
    LeftOut: string;
    Problem: string;
  }
  interface Field {
    Key: string;
    Label: string;
    Help: string;
    Group: string;
    Basic: boolean;
    OfRuleset: boolean;
    Control: string;
    Stops: Array<string> | null;
    Start: string;
    Value: string;
    Follows: boolean;
    Idle: string;
    Note: string;
    Problem: string;
    Rank: number;
    Columns?: Array<Field>;
    Rows?: Array<Settings>;
    When?: When;
  }
  interface Form {
    Campaign: boolean;
    Search: string;
    Cards: Array<Card> | null;
    Catalogue: Array<Tick> | null;
    Rules: Array<Field> | null;
    Situation: Array<Field> | null;
    Members: Array<MemberForm> | null;
    Entries: Array<EntryForm> | null;
    LeftOut: Array<string> | null;
    Credits: Array<string> | null;
  }
  interface Handout {
    Title: string;
    Summary: string;
    Legend: string;
    Passages: Array<Passage> | null;
    OddsHeading: string;
    Odds: Array<Array<string>> | null;
    Assumptions: string;
    Credit: string;
  }
  interface Line {
    Text: string;
    Changed: boolean;
    Dropped: boolean;
    Table: Array<Array<string>> | null;
  }
  interface Loaded {
    Bench: Bench | null;
    Ruleset: Ruleset | null;
    Member: Member | null;
    Monsters: Settings | null;
    Notices: Array<string> | null;
  }
  interface Match {
    SetUp: Settings;
    Verdict: string;
  }
  interface Member {
    Name: string;
    Set: Settings;
  }
  interface MemberForm {
    Class: string;
    Summary: string;
    Problem: string;
    Played: string;
    LeftOut: string;
    Fields: Array<Field> | null;
  }
  interface MonsterList {
    Monsters: Array<MonsterRow> | null;
    Note: string;
  }
  interface MonsterRow {
    Name: string;
    Book: string;
    CR: string;
    AC: string;
    HP: string;
  }
  interface Narration {
    Seed: string;
    Summary: Array<string> | null;
    Notes: Array<string> | null;
    Scenes: Array<Scene> | null;
    Needs: string;
    SetUp: Settings | null;
  }
  interface Note {
    Text: string;
    SetUp: Settings | null;
    Campaign: boolean;
    IfSame: boolean;
  }
  interface Numbers {
    Head: Array<string> | null;
    Rows: Array<ScoreRow> | null;
    Method: string;
    Runs: number;
    NextRuns: number;
    Assumptions: Array<string> | null;
    Measures: Array<Choice> | null;
    Endings: Array<Choice> | null;
    Risks: Risks | null;
    Charts: ChartSet | null;
  }
  interface Offer {
    Label: string;
    Summary: string;
    Ruleset: Ruleset;
  }
  interface Opened {
    Bench: Bench;
    Notices: Array<string> | null;
  }
  interface Opening {
    Bench: Bench;
    Notices: Array<string> | null;
    Stock: Stock;
  }
  interface Passage {
    Heading: string;
    Lines: Array<Line> | null;
  }
  interface PastedMonster {
    Name: string;
    Summary: string;
    Played: string;
    LeftOut: string;
    Set: Settings;
  }
  interface Picture {
    Name: string;
    Title: string;
    Alt: string;
    Image: string;
    Axes: Array<string> | null;
  }
  interface Played {
    Played: string;
    LeftOut: string;
  }
  interface Progress {
    Method: string;
    Runs: number;
    NextRuns: number;
  }
  interface RankedRule {
    Name: string;
    Title: string;
    Sentence: string;
    Values: Array<Score> | null;
  }
  interface RankedRules {
    Method: string;
    Runs: number;
    NextRuns: number;
    Head: Array<string> | null;
    Rules: Array<RankedRule> | null;
    Notes: Array<string> | null;
  }
  interface Reading {
    Question: string;
    Answer: string;
    Key: string;
  }
  interface Risk {
    Name: string;
    Verdict: string;
    Values: Array<Score> | null;
    Fight: number;
    Play: string;
    Find: string;
  }
  interface Risks {
    Lead: Array<string> | null;
    Head: Array<string> | null;
    Rows: Array<Risk> | null;
  }
  interface Ruleset {
    Name: string;
    Base: string;
    Script: string;
    Title: string;
    Summary: string;
    Source: string;
    With: Array<string>;
    Set: Settings;
    Own: Settings;
    Shelved: Settings;
  }
  interface Scene {
    Name: string;
    Lines: Array<SceneLine> | null;
  }
  interface SceneLine {
    Text: string;
    Mark: string;
  }
  interface Score {
    Text: string;
    Interval: string;
    Bar: number;
    Change: string;
    Shift: number;
    Verdict: string;
    Here: boolean;
  }
  interface ScoreRow {
    Name: string;
    Against: string;
    Values: Array<Score> | null;
  }
  interface Scores {
    Head: Array<string> | null;
    Rows: Array<ScoreRow> | null;
  }
  interface Sheet {
    Title: string;
    Summary: string;
    Legend: string;
    Passages: Array<Passage> | null;
    OddsHeading: string;
    Odds: Array<Array<string>> | null;
    Assumptions: string;
    Credit: string;
    Readings: Array<Reading> | null;
  }
  interface Stock {
    Offered: Array<Offer> | null;
    RuleKeys: Record<string, Array<string>> | null;
    Classes: Array<Choice> | null;
    Difficulties: Array<Choice> | null;
    Usual: Bench;
    Unnamed: string;
    SheetField: string;
    MostRulesets: number;
    MostMembers: number;
    MostFileBytes: number;
    MostEntries: Record<string, number> | null;
  }
  interface Tick {
    Name: string;
    Title: string;
    Sentence: string;
    Blocked: string;
    Idle: string;
    Rank: number;
  }
  interface Tuning {
    Verdict: string;
    Head: Array<string> | null;
    Rows: Array<TuningRow> | null;
  }
  interface TuningRow {
    Value: string;
    Shown: string;
    Result: string;
  }
  interface When {
    Event: string;
    Effect: string;
    On: string;
    Off: string;
  }
}
