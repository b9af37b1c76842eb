pub struct Hint {
    pub name: &'static str,
    pub text: String,
}
