mod log;
mod trainer;
