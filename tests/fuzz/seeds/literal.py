grid = np.array([[0, 1], # a
 [True, 2.5e0]], dtype=int) /* b */
