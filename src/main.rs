fn main() -> std::process::ExitCode {
    gjk_lab::run_program()
}
