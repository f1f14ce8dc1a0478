//! The examples at the end of each command's `--help`.

use clap::Command;

const FIRST_STEPS: &[Example] = &[
    ("", "Play the game"),
    ("play playground --debug", "Study the camera"),
    ("new my-levels", "Start making levels in Tiled"),
    ("play mine.tmx --record run.replay", "Play a map of your own, and keep the run"),
    ("replay run.replay --watch", "Watch it again"),
];

/// A command shows those that start with its name.
const OF_COMMANDS: &[Example] = &[
    ("play canopy-1 --players 2", "Share the keyboard"),
    ("play playground --debug --camera jam", "Study another camera"),
    ("play mine.tmx --record run.replay", "Play a map of your own, and keep the run"),
    ("render mine.tmx --out mine.png", "Draw the whole map"),
    ("render canopy-1 --out sky.png --repeat", "With its sky all the way across"),
    ("check mine.tmx", "List what is wrong with a map"),
    ("check --strict one.tmx two.tmx", "Fail on warnings too"),
    ("new my-levels", "Then open my-levels/levels/fernfall.tiled-project in Tiled"),
    ("wav tune.score --out tune.wav", "Hear a score"),
    ("wav tune.score --out tune.wav --times 2", "Hear how it loops"),
    ("replay run.replay", "Say how the run ends"),
    ("replay run.replay --watch", "Watch it"),
    ("replay run.replay --trace run.csv", "Write down every tick"),
    ("replay run.replay --shot 120=shot.png", "Take a picture two seconds in"),
    ("solve mine.tmx --out run.replay", "Show that the exit can be reached"),
    ("solve mine.tmx --out run.replay --all", "And everything collected"),
    ("audit run.replay", "Check the route and its level"),
    ("audit run.replay --route-only", "Check just the route"),
    ("settings", "Check your settings, and print them"),
    ("settings --default", "Print a file to start from"),
    ("settings --paths", "Find your settings, save, ghosts and levels"),
    ("bench", "Time each feature on small and huge maps"),
    ("bench --level mine.tmx", "The same on one map"),
    ("bench dungeon --level trunk-dungeon --size 1280x720", "Time the raycaster"),
    ("bench camera --camera mine.toml", "Score a camera file beside the presets"),
    ("bench frames", "Time the frames of every screen and mode"),
    ("bench frames --only co-op", "Time some of them"),
    ("bench frames run.replay", "Time a replay's frames"),
];

/// The arguments, and what they do.
type Example = (&'static str, &'static str);

pub fn added_to(game: Command) -> Command {
    game.after_help(table(FIRST_STEPS)).mut_subcommands(|command| explained(command, ""))
}

fn explained(command: Command, parents: &str) -> Command {
    let start = format!("{parents}{} ", command.get_name());
    let own = OF_COMMANDS.iter().filter(|(line, _)| format!("{line} ").starts_with(&start));
    let help = table(&Vec::from_iter(own.copied()));
    command.after_help(help).mut_subcommands(|command| explained(command, &start))
}

fn table(examples: &[Example]) -> String {
    let width = examples.iter().map(|(line, _)| line.len()).max().unwrap_or(0);
    let rows =
        examples.iter().map(|(line, effect)| format!("\n  fernfall {line:width$}  {effect}"));
    format!("Examples:{}", rows.collect::<String>())
}
