use super::*;

#[test]
fn every_command_has_examples_that_it_would_accept() {
    let mut commands = vec![examples::added_to(Arguments::command())];
    while let Some(command) = commands.pop() {
        let help = command.get_after_help().unwrap().to_string();
        assert!(help.lines().count() > 1, "`{command}` has no example");
        for line in help.lines().skip(1) {
            let typed = line.trim().split("  ").next().unwrap();
            assert!(Arguments::try_parse_from(typed.split(' ')).is_ok(), "{typed}");
        }
        commands.extend(command.get_subcommands().cloned());
    }
}
