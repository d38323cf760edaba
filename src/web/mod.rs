//! The engine of the site. The pages in `web/` send it messages as JSON, and draw what it answers.

#[cfg(site)]
mod bindings;
mod browser;
mod desk;
mod drawing;
mod frame;
mod shelf;
mod speech;
mod tab;
#[cfg(test)]
mod tests;
