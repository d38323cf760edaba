mod proving;
mod workbench;
