fn main() -> std::process::ExitCode {
    fernfall::cli::run()
}
