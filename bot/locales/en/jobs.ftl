job-queued = ⏳ You're number **{ $place }** in the queue. The answer will appear here.
download-progress = ⏳ Still working. Lines so far: **{ $lines }**.
download-cut-short = A download stops at { $parts } parts, so the rest is missing. Whoever runs this bot has all of it.
refusal-job-under-way = I'm still on your last request. Ask again when it's done.
refusal-jobs-busy = The queue is too long just now. Try again in a few minutes.
refusal-job-too-long = That took too long, so I stopped before the end. Please try again.
