### The menus, the progress page, and what can go wrong in saving.

app-tagline = Learn the game of Go

## Home

home-start = Start: { $title }
home-continue = Continue: { $title }
home-begin = Press Enter to begin.
home-resume = Step { $number } of { $total }.
heading-practice = Practice
heading-lessons = Lessons
heading-courses = Courses
home-game-in-hand = Go on with your game
home-game-in-hand-about =
    Your game in hand, after { $moves ->
        [0] no moves
        [one] 1 move
       *[other] { $moves } moves
    }.
home-play = Play a game
home-play-about = Against the computer with a coach, against a friend, or on a free board.
home-today =
    { $due ->
        [0] Today's practice
       *[other] Today's practice: { $due } due
    }
home-today-about = The reviews that are due, and then new puzzles at your level.
home-puzzles = Puzzles
home-puzzles-about = Choose by theme or by level. Every move that you try gets an answer.
home-missed = Retry the missed: { $puzzles }
home-missed-about = The puzzles and the steps of lessons that went wrong the last time, up to 20 at once.
home-streak = Streak
home-streak-about = Each puzzle is harder than the last. One slip or hint ends it.
home-timed-about = As many puzzles as you can solve at the first try, in three minutes.
home-placement = Played Go before?
home-placement-about = Find your level with eight puzzles, or say that you know the rules.
placement-take = Find my level
placement-take-about = Eight puzzles on any theme, harder or easier as you go. They give you a rating, and a place to start.
placement-known = I know the rules
placement-known-about = The lessons on the rules are passed over, and practice uses every theme.
placement-new = I am new to Go
placement-new-about = The lessons lead the way, and practice keeps to what they have taught.
status-lessons = Lessons: { $done } of { $total }
status-days = Days in a row: { $days }
status-level = Level: { $band } (estimate)
status-no-level = Level: not known yet
badge-shown = { $shown } shown
badge-skipped = { $skipped } skipped
home-progress = Progress
home-progress-about = Your lessons, your rating and what kyu means, and the reviews to come.
home-profile = Profile: { $name }
home-profile-about = Sharing this computer? Each profile keeps its own progress.
home-settings = Settings
home-settings-about = The look of the board, high contrast, and the speed of animation.
home-course-about = From { $folder }. It keeps progress of its own.
nothing-to-practise = There is nothing to practise here yet.

## Puzzles

heading-sets = Graded sets
sets-about = The library in sets of about 50. They get harder on the whole, but a theme waits for its lesson.
set-name = Set { $number }: { $band }
set-about = Ten at a time, in the order of the lessons. A typical one is rated { $rating }.
set-needs = They use the lessons up to "{ $title }".
heading-by-level = By level
heading-by-theme = By theme
heading-questions = Questions
heading-one-by-one = One by one
composed-none = No new puzzle was found this time.
level-own = At my level
level-own-about = Puzzles near your rating, the new ones first.
level-first-day = First day
level-first-day-about = One move, and the result is plain to see.
level-easy = Easy
level-easy-about = A move or two to read ahead.
level-harder = Harder
level-harder-about = Longer lines, and moves that are easy to overlook.
about-theme = { puzzle-count }.
about-theme-lesson = The lesson "{ $title }" teaches it.
about-status = Alive, dead, or whoever plays first? A game does not tell you that there is a move.
about-territory = Count one side's territory in a finished game.
about-counting = Work out the score of a finished game.
about-rating = Rated { $rating }: for about { $band }, as an estimate.
goal-none = judge
goal-name =
    { $goal ->
        [capture] capture
        [save] save
        [kill] kill
        [live] live
        [connect] connect
       *[cut] cut
    }

## A new game

heading-new-game = A new game
heading-saved-games = Saved games
new-start = Start
new-start-about = Press Enter to begin. Any game in hand goes to your saved games.
new-against = Against
new-against-about = The gentle level is for your first games. A friend shares the keyboard.
new-computer = computer, { level-name }
new-friend = a friend
new-nobody = nobody: a free board
new-board = Board
new-board-about = 9x9 is the usual size to learn on.
new-colour = You are
new-colour-about = Black plays first, and takes any handicap.
new-won-by = Won by
new-won-by-about = In a first-capture game, whoever captures a stone first wins.
new-by-count = the count
new-by-capture = first capture
new-coach = Coach
new-coach-about = Now and then the coach remarks on a move, which you can then undo.
new-coach-off = off
new-coach-on = on
new-handicap = Handicap
new-handicap-about = Stones for Black before White's first move. White gets a point for each, except under Japanese and Tromp-Taylor rules, and the usual komi is 0.5.
new-komi = Komi
new-komi-about = Points for White. The usual is 5.5 up to 9x9, and 6.5 on larger boards.
new-usual-komi = usual
new-rules = Rules
new-rules-about = Japanese rules count territory and prisoners; the others count territory and stones. Tromp-Taylor allows suicide, and every stone left on the board counts.
new-usual-rules = usual
new-situational-superko = situational superko
new-simple-ko = simple ko
new-japanese = Japanese
new-tromp-taylor = Tromp-Taylor
saved-game-about = Open { $file } to play on, count or review.

## Settings

setting-board = Board
setting-board-about = Automatic draws a picture if the terminal can show one. If a picture comes out wrong, go back with Left.
setting-board-value =
    { $value ->
        [text] text
        [ascii] ASCII
        [sixel] picture, sixel
        [kitty] picture, kitty
        [iterm2] picture, iTerm2
       *[auto] automatic
    }
setting-contrast = Contrast
setting-contrast-about = High contrast has darker wood, flat stones and no faint text.
setting-contrast-value =
    { $value ->
        [high] high
       *[normal] normal
    }
setting-animation = Animation
setting-animation-about = How fast a line of moves is played out. Off shows its end, with the moves numbered.
setting-animation-value =
    { $value ->
        [slow] slow
        [fast] fast
        [off] off
       *[normal] normal
    }
settings-unreadable = { $place } cannot be read; mend it, or delete it.
settings-unknown-value = settings.toml: `{ $key }` has a value that is not known here; choose it again under Settings.
settings-not-saved = The settings are not saved: { $why }.

## Profiles

heading-profiles = Who is learning?
profile-about = To start as this one next time: twoeyes --profile "{ $name }"
profile-default = default
profile-new = New profile
profile-new-about = Type a name, and press Enter.
profile-typing = Name: { $name }
profile-bad-name = A profile's name has up to { $most } letters, digits, spaces and hyphens.

## Progress

progress-rating = Rating
progress-reviews = Reviews
progress-mistakes = Mistakes
progress-themes = Themes
progress-no-rating = Try a few puzzles, and you will have one.
progress-rating-from = It comes from { puzzle-count }.
progress-best-streak = Your best streak is { $best }.
progress-best-timed = Your best timed run is { $best }.
progress-kyu = Kyu grades count down, from about 30 for a beginner to 1. This band is guessed from puzzles, not from games.
progress-lessons = You have been through { $done } of { $total }.
progress-due = { $now } due now, { $tomorrow } more tomorrow, and { $later } more within two weeks.
progress-day =
    { $days ->
        [0] now
       *[other] +{ $days }
    }
progress-most-often = Most often: { $mistakes }.
progress-themes-about = Right at first sight, of those that you have met.
progress-theme = { $theme }: { $clean } of { $met } right at first sight.
progress-none-to-export = There is no progress to export: the profile `{ $name }` has done nothing yet. `twoeyes progress profiles` lists the profiles.
progress-imported = { $file }: { $added } new, { $known } there already.
course-added = The course is on the home screen now.
list-lessons = Lessons (steps done)
list-solved = solved

## Warnings. $why is the system's own account of a failure.

warning-not-saved = Progress is not being saved: { $why }. Set TWOEYES_HOME to a folder that you can write to.
warning-not-saved-briefly = Progress is not being saved. The menu says why.
warning-damaged =
    { $lines ->
        [one] 1 line
       *[other] { $lines } lines
    } of your saved progress could not be read. The rest is intact.
warning-left-out = Some content is left out: `twoeyes check` shows { error-count }.
warning-passed-over =
    { $more ->
        [0] The file { $file } is
       *[other] The file { $file } and { $more } more are
    } passed over: `twoeyes check` says why.
preview-errors = Preview: { error-count }
preview-mend = Mend the file and save it

## Waiting

wait-thinking = Thinking...
wait-opening = Working out the position...
wait-loading = Opening { $name }...
wait-checking = Checking { $name }...
wait-reviewing = Reading the game. A long one on a large board can take half a minute.
wait-composing = Making new puzzles and proving them. Hard ones can take a minute.
wait-engine = Starting the engine...
wait-progress = { $done } of { $total }
wait-seconds = ({ $seconds } s)
