struct Counter {
    total: i64,
}

impl Counter {
    fn new() -> Self {
        Counter { total: 0 }
    }

    fn add(&mut self, amount: i32) -> i64 {
        self.total += i64::from(amount);
        self.total
    }
}
