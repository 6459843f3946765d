//! A list that is worked out entry by entry whenever it is read, and never held whole.

pub type Entries<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

pub struct Lazy<T>(Box<dyn Sequence<T>>);

trait Sequence<T>: Send + Sync {
    fn entries(&self) -> Entries<'_, T>;
}

/// The entries may borrow from the source, which a closure could not hand out of itself.
struct Derived<S, T> {
    source: S,
    list: fn(&S) -> Entries<'_, T>,
}

impl<S: Send + Sync, T> Sequence<T> for Derived<S, T> {
    fn entries(&self) -> Entries<'_, T> {
        (self.list)(&self.source)
    }
}

impl<T: 'static> Lazy<T> {
    pub fn new<S: Send + Sync + 'static>(source: S, list: fn(&S) -> Entries<'_, T>) -> Self {
        Self(Box::new(Derived { source, list }))
    }

    pub fn entries(&self) -> Entries<'_, T> {
        self.0.entries()
    }

    pub fn map<U: 'static>(self, map: fn(T) -> U) -> Lazy<U> {
        Lazy::new((self, map), |(list, map)| {
            Box::new(list.entries().map(*map))
        })
    }
}

impl<T: Clone + Send + Sync + 'static> Lazy<T> {
    /// For a list that is short enough to hold.
    pub fn of(entries: Vec<T>) -> Self {
        Self::new(entries, |entries| Box::new(entries.iter().cloned()))
    }
}
