const HIGHEST: i64 = 1_000_000;

#[derive(Clone, Default)]
struct Order {
    buy: bool,
    trader: usize,
    price: i64,
    /// 0 once the order is gone.
    left: i64,
    peak: i64,
    lot: i64,
    wake: i64,
    step: i64,
    /// 0 unless the order is in the book.
    slice: i64,
    /// When it last joined its queue.
    stamp: u64,
    filled: i64,
    trades: i64,
}

impl Order {
    fn asleep(&self) -> bool {
        self.left > 0 && self.slice == 0
    }

    fn price_after(&self, retreats: i64) -> i64 {
        (self.price + retreats * if self.buy { -self.step } else { self.step }).clamp(1, HIGHEST)
    }

    /// For slices in a row, whose prices are all equal or a full step apart.
    fn cost(&self, each: i64, times: i64) -> i64 {
        each * times * (self.price + self.price_after(times - 1)) / 2
    }

    fn priority(&self) -> (bool, i64, u64) {
        (!self.buy, if self.buy { -self.price } else { self.price }, self.stamp)
    }
}

#[derive(Clone, Default)]
struct Market {
    fee: i64,
    credit: Vec<i64>,
    orders: Vec<Order>,
    volume: i64,
    clock: u64,
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Market {
    fn join(&mut self, k: usize) {
        self.clock += 1;
        let order = &mut self.orders[k];
        (order.slice, order.stamp) = (order.peak.min(order.left), self.clock);
    }

    fn wake(&mut self) {
        for k in 0..self.orders.len() {
            if self.orders[k].asleep() && self.orders[k].wake <= self.volume {
                self.join(k);
            }
        }
    }

    fn quantity(&self, t: usize, m: usize) -> i64 {
        let (taker, maker) = (&self.orders[t], &self.orders[m]);
        let (buy, sell) = if taker.buy { (taker, maker) } else { (maker, taker) };
        if taker.slice == 0 || maker.buy == taker.buy || maker.trader == taker.trader || buy.price < sell.price {
            return 0;
        }
        let funds = (self.credit[taker.trader] - self.fee).clamp(0, self.credit[maker.trader]);
        let most = maker.slice.min(taker.left).min(funds / maker.price);
        most - most % (maker.lot * taker.lot / gcd(maker.lot, taker.lot))
    }

    /// The orders that the taker can trade with, in priority order.
    fn makers(&self, t: usize) -> Option<Vec<usize>> {
        let mut makers: Vec<usize> = (0..t).filter(|&m| self.quantity(t, m) > 0).collect();
        makers.sort_by_key(|&m| self.orders[m].priority());
        (!makers.is_empty()).then_some(makers)
    }

    fn trade(&mut self, t: usize, m: usize, each: i64, times: i64) {
        let total = each * times;
        let cost = self.orders[m].cost(each, times);
        self.credit[self.orders[m].trader] -= cost;
        self.credit[self.orders[t].trader] -= cost + self.fee * times;
        self.volume += total;
        for k in [t, m] {
            let order = &mut self.orders[k];
            order.left -= total;
            order.filled += total;
            order.trades += times;
        }
        self.orders[t].slice = self.orders[t].slice.min(self.orders[t].left);
        self.orders[m].slice -= each;
        if self.orders[m].slice == 0 {
            self.orders[m].price = self.orders[m].price_after(times);
            self.join(m);
        }
    }

    /// How many times each maker in turn can trade a whole peak while nothing else happens.
    fn whole_rounds(&self, t: usize, level: &[usize]) -> i64 {
        let taker = &self.orders[t];
        let mut costs = [0; 6];
        let (mut rounds, mut size) = (i64::MAX, 0);
        for &m in level {
            let maker = &self.orders[m];
            size += maker.peak;
            // Stopping at the taker's remainder also keeps the costs within 64 bits.
            if size > taker.left || self.quantity(t, m) != maker.peak || maker.price_after(1) != maker.price {
                return 0;
            }
            costs[maker.trader] += maker.peak * maker.price;
            costs[taker.trader] += maker.peak * maker.price + self.fee;
            rounds = rounds.min(maker.left / maker.peak).min(taker.left / size);
        }
        let by_credit = self.credit.iter().zip(costs).filter_map(|(credit, cost)| credit.checked_div(cost));
        let by_wake = self.orders.iter().filter(|o| o.asleep()).map(|o| (o.wake - self.volume - 1) / size);
        by_credit.chain(by_wake).fold(rounds, i64::min)
    }

    /// The slices that each maker trades within a distance of the best price, provided that those
    /// are all whole peaks and nothing else happens.
    fn plan(&self, t: usize, makers: &[usize], distance: i64) -> Option<Vec<(usize, i64)>> {
        let (taker, best) = (&self.orders[t], self.orders[makers[0]].price);
        let (mut plan, mut funds, mut size) = (Vec::new(), self.credit.clone(), 0);
        for &m in makers {
            let maker = &self.orders[m];
            let room = distance - (maker.price - best).abs();
            if room < 0 {
                break;
            }
            let times = room.checked_div(maker.step)? + 1;
            size += times * maker.peak;
            let whole = self.quantity(t, m) == maker.peak && times * maker.peak <= maker.left;
            if !whole || size > taker.left || (maker.price_after(times) - maker.price).abs() < times * maker.step {
                return None;
            }
            funds[maker.trader] -= maker.cost(maker.peak, times);
            funds[taker.trader] -= maker.cost(maker.peak, times) + self.fee * times;
            plan.push((m, times));
        }
        let wakes = self.orders.iter().any(|o| o.asleep() && o.wake <= self.volume + size);
        (!wakes && distance <= (taker.price - best).abs() && funds.iter().all(|&f| f >= 0)).then_some(plan)
    }

    /// Follows the retreating makers as far as a plan goes, and tells whether one did.
    fn slide(&mut self, t: usize, makers: &[usize]) -> bool {
        let Some(mut plan) = self.plan(t, makers, 0) else { return false };
        let mut far = 0;
        for bit in (0..20).rev() {
            if let Some(longer) = self.plan(t, makers, far + (1 << bit)) {
                (plan, far) = (longer, far + (1 << bit));
            }
        }
        // At one price, those that were there all along come first, then those that came by the
        // longest step. Of two with the same step, the later arrival stays behind for good.
        plan.sort_by_key(|&(m, times)| {
            let maker = &self.orders[m];
            let price = maker.price_after(times - 1);
            (if maker.buy { -price } else { price }, (times > 1).then_some(-maker.step), times, maker.stamp)
        });
        for (m, times) in plan {
            self.trade(t, m, self.orders[m].peak, times);
        }
        true
    }

    fn turn(&mut self, t: usize) {
        while let Some(makers) = self.makers(t) {
            let mut level = makers.clone();
            level.retain(|&m| self.orders[m].price == self.orders[makers[0]].price);
            match self.whole_rounds(t, &level) {
                0 => {
                    if !self.slide(t, &makers) {
                        self.trade(t, level[0], self.quantity(t, level[0]), 1);
                    }
                }
                rounds => {
                    for m in level {
                        self.trade(t, m, self.orders[m].peak, rounds);
                    }
                }
            }
            self.wake();
        }
    }

    fn settle(&mut self) {
        self.wake();
        while let Some(t) = (0..self.orders.len()).find(|&t| self.makers(t).is_some()) {
            self.turn(t);
        }
    }

    fn place(&mut self, buy: bool, args: &[i64]) {
        let mut trial = self.clone();
        trial.orders.push(Order {
            buy,
            trader: args[0] as usize - 1,
            price: args[1],
            left: args[2],
            peak: args[3],
            lot: args[4],
            wake: args[5],
            step: args[6],
            ..Order::default()
        });
        trial.settle();
        let number = trial.orders.len();
        if trial.orders[number - 1].filled >= args[7] {
            *self = trial;
            println!("order {number}");
        } else {
            self.orders.push(Order { price: 1, lot: 1, ..Order::default() });
            println!("killed {number}");
        }
    }

    fn edit(&mut self, name: &str, args: &[i64]) {
        let k = args[0] as usize - 1;
        match self.orders.get_mut(k).filter(|order| order.left > 0) {
            None => println!("unknown"),
            Some(order) if name == "cancel" => {
                println!("cancelled {}", order.left);
                (order.left, order.slice) = (0, 0);
            }
            Some(order) => {
                order.price = args[1];
                if order.slice > 0 {
                    self.join(k);
                }
                println!("ok");
            }
        }
    }

    fn print_book(&self) {
        let mut book: Vec<_> = (1..).zip(&self.orders).filter(|(_, o)| o.slice > 0).collect();
        book.sort_by_key(|(_, order)| order.priority());
        for (number, order) in book {
            let side = if order.buy { "buy" } else { "sell" };
            println!("{side} {number} {} {} {}", order.price, order.slice, order.left);
        }
        println!("volume {}", self.volume);
    }
}

fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let lines: Vec<&str> = input.lines().collect();
    let mut market = Market { fee: numbers(lines[0])[1], credit: numbers(lines[1]), ..Market::default() };
    for line in &lines[2..] {
        let (name, rest) = line.split_once(' ').unwrap_or((line, ""));
        let args = numbers(rest);
        match name {
            "buy" | "sell" => market.place(name == "buy", &args),
            "book" => market.print_book(),
            "fund" => {
                market.credit[args[0] as usize - 1] += args[1];
                println!("ok");
            }
            _ => market.edit(name, &args),
        }
        market.settle();
        for (number, order) in (1..).zip(&mut market.orders) {
            if order.trades > 0 {
                println!("fill {number} {} {}", order.filled, order.trades);
                (order.filled, order.trades) = (0, 0);
            }
        }
    }
    market.print_book();
    for (trader, credit) in (1..).zip(&market.credit) {
        println!("trader {trader} {credit}");
    }
}
