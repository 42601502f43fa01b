use crate::language::facts;
use crate::maze::ShapeError;
use crate::solve::Fault;

facts! {
    /// Why what was asked for cannot be made.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Impossible {
        TooSmall { width: usize, height: usize } => "make-too-small",
        TooLarge { error: ShapeError } => "just-the-error",
        SideTooShort => "make-side-too-short",
        OverAMillion { count: usize } => "make-over-a-million",
        FileTooLarge { count: usize } => "make-file-too-large",
        NothingSelected => "make-nothing-selected",
        NoCount => "make-no-count",
        Broken { fault: Fault } => "make-broken",
        EndsTooFar { least: usize } => "make-ends-too-far",
        EndsOdd => "make-ends-odd",
        EndsEven => "make-ends-even",
        CountTooSmall => "make-count-too-small",
        HandBeatsShortest => "make-hand-beats-shortest",
        Parity => "make-parity",
        ShortestTooLong { width: usize, height: usize, most: usize } => "make-shortest-too-long",
        HandsTooLong { width: usize, height: usize, most: usize } => "make-hands-too-long",
    }
}
