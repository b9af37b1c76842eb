//! LaTeX for a Kattis package. It needs no package beyond the judge's own class.

use super::blocks::{self, Block, Font, Kind, Letter, text_of};
use super::wrap::is_good_break;

pub fn render(markdown: &str) -> String {
    let mut tex = String::new();
    let blocks = blocks::parse(markdown);
    for group in blocks.chunk_by(|a, b| list_of(a).is_some() && list_of(a) == list_of(b)) {
        let body: String = group.iter().map(block).collect();
        tex += &match list_of(&group[0]) {
            Some(list) => format!("\\begin{{{list}}}\n{body}\\end{{{list}}}\n\n"),
            None => body + "\n",
        };
    }
    tex
}

/// The environment that a block stands in, if it is an item.
fn list_of(block: &Block) -> Option<&'static str> {
    let Kind::Item(number) = block.kind else { return None };
    Some(if number.is_some() { "enumerate" } else { "itemize" })
}

fn block(Block { kind, letters }: &Block) -> String {
    match kind {
        // The tools compare the title with the one in `problem.yaml`, so it gets no markup.
        Kind::Title => format!("\\problemname{{{}}}\n", text_of(letters)),
        Kind::Heading => format!("\\section*{{{}}}\n", escaped(letters).concat()),
        Kind::Item(_) => format!("\\item {}\n", styled(letters)),
        Kind::Code => format!("\\begin{{verbatim}}\n{}\\end{{verbatim}}\n", text_of(letters)),
        Kind::Paragraph | Kind::Picture(_) => format!("{}\n", styled(letters)),
    }
}

fn styled(letters: &[Letter]) -> String {
    let mut escaped = escaped(letters).into_iter();
    let style = |(font, run): (Font, &[Letter])| {
        let text: String = escaped.by_ref().take(run.len()).collect();
        match font {
            Font::Regular => text,
            Font::Bold => format!("\\textbf{{{text}}}"),
            Font::Mono => format!("\\texttt{{{text}}}"),
        }
    };
    blocks::runs(letters).map(style).collect()
}

/// Each letter as LaTeX spells it.
fn escaped(letters: &[Letter]) -> Vec<String> {
    let escape = |(index, letter): (usize, &Letter)| match letter.character {
        ' ' if !is_good_break(letters, index) => "~".into(),
        '"' if index == 0 || letters[index - 1].character == ' ' => "``".into(),
        '"' => "''".into(),
        '≤' => r"$\le$".into(),
        '≥' => r"$\ge$".into(),
        '×' => r"$\times$".into(),
        '\\' => r"\textbackslash{}".into(),
        special @ ('#' | '$' | '%' | '&' | '_' | '{' | '}') => format!("\\{special}"),
        accent @ ('^' | '~') => format!("\\{accent}{{}}"),
        plain => plain.into(),
    };
    letters.iter().enumerate().map(escape).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn markup_and_special_signs_become_latex() {
        let markdown =
            "# Próg\n\n- \"We\" have **50%** of `a_b`\n- 1 ≤ N ≤ 1 000\n\n## Rest\n\n1. One\n";
        let tex = r"\problemname{Próg}

\begin{itemize}
\item ``We'' have \textbf{50\%} of \texttt{a\_b}
\item 1~$\le$~N~$\le$~1~000
\end{itemize}

\section*{Rest}

\begin{enumerate}
\item One
\end{enumerate}

";
        assert_eq!(super::render(markdown), tex);
    }
}
