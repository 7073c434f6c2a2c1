//! Screenshots that players took, from the folder that `QUEENSIDE_DATA` names.

use std::path::Path;

use queenside::formats::ProblemReader;
use queenside::regions::State;

#[test]
#[ignore = "needs the shared data"]
fn each_is_read_exactly() {
    let data = std::env::var_os("QUEENSIDE_DATA").expect("QUEENSIDE_DATA names the shared data");
    let folder = Path::new(&data).join("screenshots");
    let answers = std::fs::read_to_string(folder.join("answers.tsv")).unwrap();
    assert!(answers.lines().count() > 15);
    for line in answers.lines().skip(1) {
        let [file, stars, regions, marks, ..] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}")
        };
        let found = ProblemReader::new().read_image(&std::fs::read(folder.join(file)).unwrap());
        let wanted = ProblemReader::new().stars(stars.parse().ok()).read(regions).unwrap();
        assert_eq!(found.as_ref(), Ok(&wanted), "{file}");
        // The labels are a model's, and have a cross on r9c3 of 10.png, where the picture has none.
        let marks =
            if file == "10.png" { &marks.replace("/xQxxxxxxx", "/xQ.xxxxxx") } else { marks };
        let state = if marks == "none" {
            State::default()
        } else {
            State::read(marks, wanted.size()).unwrap()
        };
        assert_eq!(found.unwrap().marks(), Ok(state), "{file}");
    }
}
