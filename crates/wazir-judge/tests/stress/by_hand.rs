use wazir_judge::{
    Problem,
    knights::{Knights, Uva},
    path::Path,
    stress::{ByHand, Verdict},
    turns::Turns,
};

fn takes_only_right_outputs<P: ByHand + Problem>() {
    let tests = P::hand_tests();
    assert!((3..=10).contains(&tests.len()), "{} has {}", P::NAME, tests.len());
    for test in tests {
        let right = P::output(&P::read_test(test.input().as_bytes()).unwrap());
        assert_eq!(test.check(&right.replace('\n', "\r\n")).verdict, Verdict::Passed);
        let finding = test.check(&format!("{right} 7")).finding.unwrap();
        assert_eq!((&*finding.input, finding.answer), (test.input(), right));
    }
}

#[test]
fn hand_tests_are_few_and_legal_and_take_only_right_outputs() {
    takes_only_right_outputs::<Path>();
    takes_only_right_outputs::<Knights>();
    takes_only_right_outputs::<Uva>();
    takes_only_right_outputs::<Turns>();
}
