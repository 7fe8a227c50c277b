package producer

// All has one entry for each producer. The first whose sign a game has wrote it.
// docs/values.md says what each entry was checked against. Lucas Chess needs none: by its source,
// it writes [%clk] and [%emt] in the usual way.
var All = [...]Producer{
	{
		// A game's id has 8 letters, or 12 for its players. A broadcast has another address, and its organiser types the tags.
		Name: "Lichess",
		signs: []sign{
			{{"Site", "*lichess.org/????????"}}, {{"Site", "*lichess.org/????????????"}},
			{{"Site", "*lichess.org/????????/*"}}, {{"Site", "*lichess.org/????????#*"}},
		},
		Habits: Seconds | Berserks | NoLastIncrement | StatesCauses,
	},
	{
		Name:   "Chess.com, live",
		signs:  []sign{{{"Event", "Live Chess*"}}},
		Habits: Seconds,
	},
	{
		Name: "Chess.com",
		signs: []sign{
			{{"Site", "Chess.com"}}, {{"Link", "https://www.chess.com/*"}},
			{{"Site", "*www.chess.com"}}, {{"Site", "*www.chess.com/"}}, {{"Site", "*//chess.com"}},
			{{"Site", "*chess.com/game/*"}}, {{"Site", "*chess.com/live/*"}}, {{"Site", "*chess.com/daily/*"}},
		},
		Habits: Seconds | Relays | FalseDailyClocks,
	},
	{
		Name:   "FICS",
		signs:  []sign{{{"Site", "FICS*"}}},
		Habits: Seconds,
	},
	{
		Name:     "ChessGUI",
		signs:    []sign{{{"Site", "ChessGUI*"}}, {{"Termination", "GUI *"}}},
		Habits:   Seconds | Engines | EngineCommands,
		OwnForms: []string{"(<moves>)"},
	},
	{
		Name:   "cutechess",
		signs:  []sign{{{"GameDuration", "?*"}}},
		Habits: Seconds | Engines,
		Forms:  []string{"<pawns>/<depth> <seconds>s", "<seconds>s", BookForm},
	},
	{
		Name:   "fastchess",
		signs:  []sign{{{"Event", "Fastchess Tournament"}}, {{"EngineWhiteName", "?*"}}},
		Habits: Seconds | Engines,
		Forms:  []string{"<pawns>/<depth>, <seconds>s", "/<depth> <seconds>s"},
	},
	{
		Name:   "TCEC",
		signs:  []sign{{{"Event", "TCEC *"}}},
		Habits: Seconds | Engines,
		Forms:  []string{"d=<depth>", "ev=<word>", "WhiteEngineOptions:<rest>"},
	},
	{
		Name:   "OpenBench and fishtest",
		signs:  []sign{{{"ScaleFactor", "?*"}}, {{"Site", "https://tests.stockfishchess.org/*"}}},
		Habits: Seconds | Engines,
		Forms:  []string{"<signed>/<depth>", "<pawns> <depth>/<count> <milliseconds> <nodes>"},
	},
	{
		Name:   "CCRL",
		signs:  []sign{{{"Site", "CCRL*"}}},
		Habits: Seconds | Engines,
		Forms:  []string{"(<moves>) <pawns>/<depth> <seconds>s"},
	},
	{
		Name:  "Banksia",
		Forms: []string{"<signed>/<depth> <seconds>", "<signed>/<depth> <seconds> <nodes>"},
	},
	{
		Name:     "c-chess-cli",
		signs:    []sign{{{"Event", ""}, {"Site", ""}, {"FEN", "?*"}, {"PlyCount", "?*"}, {"Termination", "?*"}}},
		Habits:   Engines,
		Forms:    []string{"<centipawns>/<depth> <milliseconds>ms"},
		OwnForms: []string{"<centipawns>/<depth>"},
	},
	{
		Name:   "Arena",
		signs:  []sign{{{"Event", "Computer chess game"}, {"WhiteType", "program"}, {"BlackType", "program"}}},
		Habits: Seconds | Engines | VagueMates,
		Forms:  []string{"(<moves>) <signed>/<depth> <seconds>", "(<moves>) <signed>/<depth>"},
	},
	{
		Name:   "any other match of engines",
		signs:  []sign{{{"WhiteType", "program"}, {"BlackType", "program"}}},
		Habits: Seconds | Engines,
	},
	// These signs name only a place, so those of a program come first.
	{
		Name: "Lichess, without a game's address",
		signs: []sign{
			{{"Site", "*lichess.org"}, {"BroadcastName", ""}, {"BroadcastURL", ""}},
			{{"Site", "*lichess.org/"}, {"BroadcastName", ""}, {"BroadcastURL", ""}},
		},
		Habits: Seconds | Relays | Berserks | NoLastIncrement | SavedByClients,
	},
	{
		Name: "FICS, ICC and other chess servers",
		signs: []sign{
			{{"Site", "ICS:*"}}, {{"Site", "*freechess.org*"}}, {{"Site", "chessclub.com*"}},
			{{"Site", "*Internet Chess Club*"}}, {{"Site", "*Internet Chess Server*"}}, {{"Site", "ICC"}},
		},
		Habits: Seconds | Relays | SavedByClients,
	},
}
