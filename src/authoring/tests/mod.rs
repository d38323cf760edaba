mod audit;
mod proving;
mod verdicts;
mod workbench;
